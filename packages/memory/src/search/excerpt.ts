import { headWithin } from "@retinue/models/internal";
import { clipped } from "../page.ts";
import { terms } from "./terms.ts";

/** A sentence or a line, or failing that a bounded run. */
const PIECE = /[^.!?。！？\n]{1,240}[.!?。！？\n]*/gu;

/** A text whole if it fits, and otherwise the stretch that starts where most of the wanted terms are. */
export function excerpt(text: string, wanted: ReadonlySet<string>, tokens: number): string {
  if (headWithin(text, tokens).length === text.length) return text;

  const pieces = Array.from(text.matchAll(PIECE), ({ 0: piece, index }) => ({
    index,
    found: new Set(terms(piece).filter((term) => wanted.has(term))),
  }));

  // A term that fills the text says less about where to look than one that occurs once.
  const frequencies = new Map<string, number>();
  for (const term of pieces.flatMap(({ found }) => [...found]))
    frequencies.set(term, (frequencies.get(term) ?? 0) + 1);

  let best = { index: 0, score: 0 };
  for (const { index, found } of pieces) {
    const score = [...found].reduce((sum, term) => sum + 1 / (frequencies.get(term) ?? 1), 0);
    if (score > best.score) best = { index, score };
  }

  return clipped(best.index === 0 ? text : `…${text.slice(best.index).trimStart()}`, tokens);
}
