import { once } from "node:events";
import pLimit from "p-limit";
import type { Question } from "../job.ts";
import { abridged, LONGEST_QUOTE } from "../wording.ts";

// The runtime masks all that a job makes, but can't recognise what a cut has left of a value. This process is never
// given a secret, so it has the runtime mask whatever it is about to cut.

const inTurn = pLimit(1);

export function masked(text: string): Promise<string> {
  return inTurn(async () => {
    process.send?.({ toMask: text } satisfies Question);
    const [reply] = await once(process, "message");
    return reply;
  });
}

/** The start of a document's own words. */
export async function excerptOf(text: string, longest: number): Promise<string> {
  return text.length > longest ? abridged(await masked(text), longest) : text;
}

/** The same in quotes, for a note. */
export async function quotationOf(text: string, longest: number = LONGEST_QUOTE): Promise<string> {
  return JSON.stringify(await excerptOf(text, longest));
}
