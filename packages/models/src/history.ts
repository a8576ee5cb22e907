import { createHash } from "node:crypto";
import { GO_ON, NO_MESSAGE, NO_OUTPUT, NO_REPLY } from "./history.prompt.ts";
import { isObject, parseJson, withoutLoneSurrogates } from "./json.ts";
import type { AnsweredCall, AssistantMessage, Message, Original, UserMessage } from "./model.ts";

export type Turn = UserMessage | AssistantTurn;

export interface AssistantTurn {
  readonly role: "assistant";
  /** Empty only if there are calls, and never just whitespace. */
  readonly text: string;
  /** With unique, legal ids, legal names, and a JSON object for arguments. */
  readonly calls: readonly AnsweredCall[];
  /** Undefined unless the model that is being asked issued it. */
  readonly original: unknown;
}

/**
 * Makes a history legal for one model. Each message is mended from itself and those before it,
 * so a longer history always begins with the same turns: signatures and caches depend on that.
 */
export function legalHistory(messages: readonly Message[], issuer: string, callId: RegExp): Turn[] {
  const claimId = idClaimer(callId);

  return messages.flatMap((message, index): Turn[] => {
    if (message.role === "user") return [{ role: "user", text: unlessBlank(message.text, NO_MESSAGE) }];

    const turn = assistantTurn(message, issuer, claimId);
    const isPaused = message.calls.length === 0 && messages[index + 1]?.role !== "user";
    return isPaused ? [turn, { role: "user", text: GO_ON }] : [turn];
  });
}

/** Kept as JSON text, because a store may reorder an object's keys and a replay must match byte for byte. */
export function sealOriginal(issuer: string, content: unknown): Original {
  return { issuer, content: JSON.stringify(content) };
}

/** A name that had to be changed ends in a digest, so that it can't become another tool's. */
export function legalName(name: string): string {
  if (/^[\w-]{1,64}$/.test(name)) return name;

  return `${name.slice(0, 55).replace(/[^\w-]/g, "_")}_${digest(name).slice(0, 8)}`;
}

export function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

function assistantTurn(message: AssistantMessage, issuer: string, claimId: (id: string) => string): Turn {
  if (isBlank(message.text) && message.calls.length === 0) {
    return { role: "assistant", text: NO_REPLY, calls: [], original: undefined };
  }

  const calls = message.calls.map((call) => ({
    id: claimId(call.id),
    name: legalName(call.name),
    arguments: legalArguments(call.arguments),
    result: { text: unlessBlank(call.result.text, NO_OUTPUT), isError: call.result.isError },
  }));

  const sealed = message.original?.issuer === issuer ? message.original.content : undefined;
  const original = typeof sealed === "string" ? parseJson(sealed) : undefined;
  return { role: "assistant", text: unlessBlank(message.text, ""), calls, original };
}

/** Grants each id once, and a made-up one in place of any that is taken or illegal. */
function idClaimer(legal: RegExp): (wanted: string) => string {
  const taken = new Set<string>();
  let madeUp = 0;

  return (wanted) => {
    let id = wanted;
    while (!legal.test(id) || taken.has(id)) id = `c${String(++madeUp).padStart(8, "0")}`;

    taken.add(id);
    return id;
  };
}

/** Servers parse past arguments, so broken ones are quoted. The model still sees what it wrote. */
function legalArguments(written: string): string {
  if (isBlank(written)) return "{}";

  const json = isObject(parseJson(written)) ? written : JSON.stringify({ invalid_arguments: written });
  return withoutLoneSurrogates(json);
}

function unlessBlank(text: string, substitute: string): string {
  return isBlank(text) ? substitute : text;
}
