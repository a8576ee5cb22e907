import type { AssistantMessage } from "@retinue/models";
import { excerpt } from "../excerpt.ts";
import { element } from "./elements.prompt.ts";
import { withoutImages } from "./images.ts";
import { FRAME_TOKENS, sum, tokensOf } from "./size.ts";
import { type Entry, withoutReasoning } from "./window.ts";

/** However short they are, or a conversation of few words would open a larger window each time. */
const MOST_INPUTS = 4;

/**
 * What goes on into the next window: all that the model has yet to answer, cut down to `most` if need be, and
 * before that as much of the conversation as fits in `wanted`. Reasoning is signed over the old window, and
 * memory is put in afresh, so both stay behind.
 */
export function tailOf(entries: readonly Entry[], wanted: number, most: number): Entry[] {
  const pending = entries.filter((entry) => entry.pending).map(withoutReasoning);
  if (sizeOf(pending) > most) return cutDown(pending, most);

  const tail = pending;
  let left = Math.min(wanted, most) - sizeOf(pending);
  let inputs = 0;

  for (const entry of entries.toReversed()) {
    if (entry.pending || (entry.kind !== "input" && entry.kind !== "reply")) continue;

    left -= tokensOf(entry.message);
    if (left < 0) break;
    tail.unshift(withoutReasoning(entry));

    if (entry.kind === "input") inputs += 1;
    if (inputs === MOST_INPUTS) break;
  }
  return tail;
}

export function sizeOf(entries: readonly Entry[]): number {
  return sum(entries.map((entry) => tokensOf(entry.message)));
}

/** Shortens the longest entries first, so that a short request survives beside a huge step. */
function cutDown(entries: readonly Entry[], most: number): Entry[] {
  const share = fairShare(
    entries.map((entry) => tokensOf(entry.message)),
    most,
  );

  return entries.map((entry) => {
    if (tokensOf(entry.message) <= share) return entry;

    const message = withoutImages(entry.message);
    if (tokensOf(message) <= share) return { ...entry, message };

    const text =
      message.role === "user" ? excerpt(message.text, share - FRAME_TOKENS) : accountOf(message, share);
    return { ...entry, message: { role: "user", text } };
  });
}

/** Shortened arguments would be broken JSON, so a step that has to be cut is told instead of sent. */
function accountOf({ text, calls }: AssistantMessage, tokens: number): string {
  const part = (whole: string): string => excerpt(whole, Math.floor(tokens / (2 * calls.length + 1)));
  const steps = calls.map(
    (call) => `You called ${call.name} with ${part(call.arguments)}\nIt returned: ${part(call.result.text)}`,
  );

  const account = [text && `You wrote: ${part(text)}`, ...steps].filter(Boolean).join("\n\n");
  return element("your-last-step", excerpt(account, tokens - 4 * FRAME_TOKENS));
}

/** The size to which the larger of `sizes` have to be cut for all of them to fit in `total`. */
function fairShare(sizes: readonly number[], total: number): number {
  let left = total;
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index));
    if (size > share) return share;
    left -= size;
  }
  return total;
}
