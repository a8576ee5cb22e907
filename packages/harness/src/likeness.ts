import { terms } from "@retinue/memory/internal";
import { type Heard, isPersons, type Turn } from "./window/turn.ts";

/** The candidate that shares most words with `text`; the last of them if several do equally. */
export function mostLike<Candidate extends { readonly text: string }>(
  text: string,
  candidates: readonly Candidate[],
): Candidate | undefined {
  const wanted = new Set(terms(text));
  const scores = candidates.map((candidate) => sharedTerms(wanted, candidate.text));

  return candidates[scores.lastIndexOf(Math.max(...scores))];
}

/** The message or report of a turn that some words are put down to. The person's wins a tie. */
export function sourceOf(words: string, { heard }: Turn): Heard | undefined {
  return mostLike(words, [...heard.filter((one) => !isPersons(one)), ...heard.filter(isPersons)]);
}

export function sharedTerms(wanted: ReadonlySet<string>, text: string): number {
  return new Set(terms(text).filter((term) => wanted.has(term))).size;
}
