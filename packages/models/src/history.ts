import { createHash } from "node:crypto";
import { GO_ON, IMAGES_ONLY, NO_MESSAGE, NO_OUTPUT, NO_REPLY } from "./history.prompt.ts";
import { isObject, parseJson, withoutLoneSurrogates } from "./json.ts";
import type { AnsweredCall, AssistantMessage, Message, UserMessage } from "./model.ts";
import { type Unsealed, unsealOriginal } from "./original.ts";
import { type Sight, withinSight } from "./sight.ts";

export type Turn = UserMessage | AssistantTurn;

export interface AssistantTurn {
  readonly role: "assistant";
  /** Empty only if there are calls, and never just whitespace. */
  readonly text: string;
  readonly calls: readonly LegalCall[];
  /** Undefined unless the model that is being asked issued it. */
  readonly original: unknown;
}

/** With a unique, legal id, a legal name, a JSON object for arguments, and only images that the model takes. */
export interface LegalCall extends AnsweredCall {
  readonly result: Required<AnsweredCall["result"]>;
}

/** The model that a history is sent to. */
export interface Reader {
  readonly issuer: string;
  readonly callId: RegExp;
  readonly sight: Sight;
}

/**
 * Makes a history legal for one model. Each message is mended just as it was when first sent,
 * so a longer history always begins with the same turns: signatures and caches depend on that.
 */
export function legalHistory(messages: readonly Message[], { issuer, callId, sight }: Reader): Turn[] {
  const claimId = idClaimer(callId);
  const originals = messages.map((message) => unsealOriginal(message, issuer));
  const saw = sight.rewritesPast ? [] : sightWhenAnswered(originals);

  return messages.flatMap((message, index): Turn[] => {
    if (message.role === "user") return [{ role: "user", text: unlessBlank(message.text, NO_MESSAGE) }];

    const sees = saw[index] ?? sight.sees;
    const turn = assistantTurn(message, originals[index]?.reply, { ...sight, sees }, claimId);
    const isPaused = message.calls.length === 0 && messages[index + 1]?.role !== "user";
    return isPaused ? [turn, { role: "user", text: GO_ON }] : [turn];
  });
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

/** For each message, whether the model could see when it next wrote an original. */
function sightWhenAnswered(originals: readonly (Unsealed | undefined)[]): (boolean | undefined)[] {
  const saw = Array.from(originals, (): boolean | undefined => undefined);
  for (let index = originals.length - 1; index > 0; index--) {
    saw[index - 1] = originals[index]?.sees ?? saw[index];
  }

  return saw;
}

function assistantTurn(
  message: AssistantMessage,
  original: unknown,
  sight: Sight,
  claimId: (id: string) => string,
): Turn {
  if (isBlank(message.text) && message.calls.length === 0) {
    return { role: "assistant", text: NO_REPLY, calls: [], original: undefined };
  }

  const calls = message.calls.map((call) => ({
    id: claimId(call.id),
    name: legalName(call.name),
    arguments: legalArguments(call.arguments),
    result: withinSight(withWords(call.result), sight),
  }));

  return { role: "assistant", text: unlessBlank(message.text, ""), calls, original };
}

function withWords(result: AnsweredCall["result"]): AnsweredCall["result"] {
  return { ...result, text: unlessBlank(result.text, result.images?.length ? IMAGES_ONLY : NO_OUTPUT) };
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
