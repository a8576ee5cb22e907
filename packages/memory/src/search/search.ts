import { rows } from "@retinue/store";
import { sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { texts } from "../records/parameters.ts";
import { type Corpus, EVERY_DOCUMENT } from "./postings.ts";

const SATURATION = 1.2;
const LENGTH_EFFECT = 0.6;

/** Of a query with more distinct terms, those at its two ends are used. */
const MOST_TERMS = 128;

/** A corpus is measured on its newest documents: this many times the depth of the search. */
const SAMPLE = 4;

export interface Hit {
  readonly corpus: Corpus;
  readonly document: number;
  /** Relative to the best hit, which has 1. */
  readonly score: number;
}

export interface Search {
  readonly terms: readonly string[];
  readonly corpora: readonly Corpus[];
  /** How many of a term's newest documents are considered, on each shelf. */
  readonly depth: number;
}

interface Posting {
  readonly corpus: Corpus;
  readonly term: string;
  readonly document: number;
  readonly count: number;
  readonly length: number;
}

interface Measure {
  readonly corpus: Corpus;
  readonly documents: number;
  readonly meanLength: number;
}

/** BM25, best first, with statistics from the viewer's shelves alone. A hit may still be out of reach. */
export async function search(lens: Lens, query: Search): Promise<Hit[]> {
  if (query.terms.length === 0) return [];

  const found = await rows<Posting>(
    lens.db,
    newestPostings(lens, { ...query, terms: bothEnds(query.terms) }),
  );
  if (found.length === 0) return [];

  const sample = newestPostings(lens, { ...query, terms: [EVERY_DOCUMENT], depth: query.depth * SAMPLE });
  const measures = await rows<Measure>(
    lens.db,
    sql`select corpus, count(*)::int as documents, avg(length)::float8 as "meanLength"
      from (${sample}) sample group by corpus`,
  );

  return rank(found, measures);
}

function bothEnds(terms: readonly string[]): readonly string[] {
  if (terms.length <= MOST_TERMS) return terms;

  return [...terms.slice(0, MOST_TERMS / 2), ...terms.slice(-MOST_TERMS / 2)];
}

function newestPostings(lens: Lens, { terms, corpora, depth }: Search) {
  return sql`
    select distinct posting.*
    from unnest(${texts(lens.audiences)}) shelves(name), unnest(${texts(corpora)}) corpora(name),
      unnest(${texts(terms)}) terms(name),
      lateral (
        select corpus, term, document::float8, count, length from memory_postings p
        where shelf = shelves.name and corpus = corpora.name and term = terms.name
        order by p.document desc limit ${depth}
      ) posting
    order by term, corpus, document`;
}

/** The corpora share one measure of rarity, so that their scores can be compared. */
function rank(postings: readonly Posting[], measures: readonly Measure[]): Hit[] {
  const total = measures.reduce((sum, { documents }) => sum + documents, 0);
  const meanLengths = new Map(measures.map(({ corpus, meanLength }) => [corpus, meanLength]));

  const frequencies = new Map<string, number>();
  for (const { term } of postings) frequencies.set(term, (frequencies.get(term) ?? 0) + 1);

  const hits = new Map<string, Hit>();
  for (const { corpus, term, document, count, length } of postings) {
    const frequency = frequencies.get(term) ?? 0;
    const rarity = Math.log(1 + (total - frequency + 0.5) / (frequency + 0.5));
    const bulk = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / (meanLengths.get(corpus) || 1);
    const gain = (rarity * count) / (count + SATURATION * bulk);

    const name = `${corpus} ${document}`;
    hits.set(name, { corpus, document, score: gain + (hits.get(name)?.score ?? 0) });
  }

  const ranked = [...hits.values()].sort(byScore);
  const best = ranked[0]?.score ?? 1;

  return ranked.map((hit) => ({ ...hit, score: hit.score / best }));
}

function byScore(a: Hit, b: Hit): number {
  return b.score - a.score || a.corpus.localeCompare(b.corpus) || b.document - a.document;
}

/** The scores of one corpus's best documents, by key. */
export function bestOf(hits: readonly Hit[], corpus: Corpus, most: number): Map<number, number> {
  const best = hits.filter((hit) => hit.corpus === corpus).slice(0, most);

  return new Map(best.map(({ document, score }) => [document, score]));
}
