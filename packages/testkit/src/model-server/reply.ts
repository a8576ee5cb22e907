import { randomBytes } from "node:crypto";
import { argumentsText, CHARACTERS_PER_TOKEN, toTokens } from "./prompt.ts";
import type { ScriptedReply } from "./script.ts";

const SMALLEST_PIECE = 8;
const MOST_PIECES = 32;

/** A scripted reply, cut to the room that the request left for it. */
export interface Reply {
  readonly thinking: string | undefined;
  readonly text: string;
  readonly calls: readonly Call[];
  readonly ending: NonNullable<ScriptedReply["ending"]> | "finished" | "out-of-context";
  readonly tokens: number;
  readonly thinkingTokens: number;
}

export interface Call {
  readonly id: string | undefined;
  readonly name: string;
  readonly arguments: string;
}

export interface Room {
  readonly outputCap: number;
  readonly contextLeft: number;
}

/** Thinking spends the room first, then text, then calls, as a model writes them. */
export function fitReply(scripted: ScriptedReply, { outputCap, contextLeft }: Room): Reply {
  const room = Math.min(outputCap, contextLeft) * CHARACTERS_PER_TOKEN;
  let wanted = 0;

  function spend(text: string): string {
    const left = Math.max(0, room - wanted);
    wanted += text.length;
    return text.length <= left ? text : text.slice(0, left).toWellFormed();
  }

  const thinking = scripted.thinking === undefined ? undefined : spend(scripted.thinking);
  const text = spend(scripted.text ?? "");
  const calls: Call[] = [];
  for (const call of scripted.calls ?? []) {
    const isNamed = spend(call.name) === call.name;
    if (isNamed) calls.push({ id: call.id, name: call.name, arguments: spend(argumentsText(call)) });
  }

  const cutShort = contextLeft < outputCap ? "out-of-context" : "truncated";
  return {
    thinking,
    text,
    calls,
    ending: wanted > room ? cutShort : (scripted.ending ?? "finished"),
    tokens: Math.max(1, toTokens(Math.min(wanted, room))),
    thinkingTokens: toTokens(thinking?.length ?? 0),
  };
}

export function isCutShort({ ending }: Reply): boolean {
  return ending === "truncated" || ending === "out-of-context";
}

/** Splits a text for streaming, never within a character. */
export function pieces(text: string): string[] {
  const size = Math.max(SMALLEST_PIECE, Math.ceil(text.length / MOST_PIECES));
  const characters = Array.from(text);

  return Array.from({ length: Math.ceil(characters.length / size) }, (_, index) =>
    characters.slice(index * size, (index + 1) * size).join(""),
  );
}

export function newId(prefix: string): string {
  return prefix + randomBytes(12).toString("hex");
}
