import type { Hit } from "./search.ts";

export interface Signal {
  readonly hits: readonly Hit[];
  readonly weight: number;
}

/** One ranking from several. Scores are added, where ranks would hide how far the best hits stand out. */
export function fuse(...signals: readonly Signal[]): Hit[] {
  const sums = new Map<string, Hit>();

  for (const { hits, weight } of signals) {
    for (const { corpus, document, score } of hits) {
      const name = `${corpus} ${document}`;
      sums.set(name, { corpus, document, score: weight * score + (sums.get(name)?.score ?? 0) });
    }
  }

  return ranked([...sums.values()]);
}

/** Those with a score above zero, best first, and relative to the best. */
export function ranked(hits: readonly Hit[]): Hit[] {
  const sorted = hits
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.corpus.localeCompare(b.corpus) || b.document - a.document);
  const best = sorted[0]?.score ?? 1;

  return sorted.map((hit) => ({ ...hit, score: hit.score / best }));
}
