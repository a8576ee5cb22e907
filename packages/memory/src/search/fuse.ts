import { type Hit, ranked } from "./search.ts";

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
