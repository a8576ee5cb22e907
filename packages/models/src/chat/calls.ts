import { type JsonObject, parseJson } from "../json.ts";
import type { CallDelta } from "./chunk.ts";

export interface GrowingCall {
  readonly index: number | undefined;
  id: string;
  name: string;
  arguments: string;
  extras: JsonObject;
}

/** Adds a piece to the call that it belongs to, or begins a new call with it. */
export function addCallDelta(calls: GrowingCall[], delta: CallDelta): void {
  const index = delta.index ?? undefined;
  let call = calls.findLast((known) => index === undefined || known.index === index);

  if (!call || beginsAnother(call, delta)) {
    call = { index, id: "", name: "", arguments: "", extras: {} };
    calls.push(call);
  }

  call.id ||= delta.id ?? "";
  call.name ||= delta.function?.name ?? "";
  call.arguments += delta.function?.arguments ?? "";
  if (delta.extra_content) call.extras = { extra_content: delta.extra_content };
}

/** Some servers give every call the same index, or none, and not all of those give ids. */
function beginsAnother(call: GrowingCall, { id, function: piece }: CallDelta): boolean {
  if (!piece?.name || !call.name) return false;
  if (piece.name !== call.name || (id && call.id && id !== call.id)) return true;

  const opensObject = piece.arguments?.trimStart().startsWith("{") ?? false;
  return opensObject && parseJson(call.arguments) !== undefined;
}
