import { rows } from "@retinue/store/internal";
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

/** The documents of one corpus that have one term, each as its key, the term's count in it, and its length. */
interface Postings {
  readonly corpus: Corpus;
  readonly term: string;
  readonly documents: readonly (readonly [number, number, number])[];
}

interface Measure {
  readonly corpus: Corpus;
  readonly documents: number;
  readonly meanLength: number;
}

/** BM25, best first, with statistics from the viewer's shelves alone. A hit may still be out of reach. */
export async function search(lens: Lens, query: Search): Promise<Hit[]> {
  if (query.terms.length === 0) return [];

  const [found, measures] = await Promise.all([
    rows<Postings>(lens.db, newestPostings(lens, { ...query, terms: bothEnds(query.terms) })),
    measuresOf(lens, query),
  ]);

  return byBm25(found, measures);
}

/** What the viewer shared with the organisation is on two of their shelves, and counts twice. */
function measuresOf(lens: Lens, { corpora, depth }: Search): Promise<Measure[]> {
  return rows<Measure>(
    lens.db,
    sql`select corpora.name as corpus, sum(shelf.documents)::int as documents,
        sum(shelf.length)::float8 / sum(shelf.documents) as "meanLength"
      from unnest(${texts(lens.audiences)}) shelves(name), unnest(${texts(corpora)}) corpora(name),
        lateral (
          select count(*) as documents, sum(length) as length from (
            select length from memory_postings
            where shelf = shelves.name and corpus = corpora.name and term = ${EVERY_DOCUMENT}
            order by document desc limit ${depth * SAMPLE}) newest
        ) shelf
      where shelf.documents > 0 group by corpora.name`,
  );
}

function bothEnds(terms: readonly string[]): readonly string[] {
  if (terms.length <= MOST_TERMS) return terms;

  return [...terms.slice(0, MOST_TERMS / 2), ...terms.slice(-MOST_TERMS / 2)];
}

function newestPostings(lens: Lens, { terms, corpora, depth }: Search) {
  return sql`
    select corpora.name as corpus, terms.name as term, found.documents
    from unnest(${texts(terms)}) terms(name), unnest(${texts(corpora)}) corpora(name), lateral (
      select json_agg(array[document, count, length]) as documents from (
        select distinct posting.* from unnest(${texts(lens.audiences)}) shelves(name), lateral (
          select document, count, length from memory_postings
          where shelf = shelves.name and corpus = corpora.name and term = terms.name
          order by document desc limit ${depth}
        ) posting
      ) postings
    ) found where found.documents is not null`;
}

/** The corpora share one measure of rarity, so that their scores can be compared. */
function byBm25(postings: readonly Postings[], measures: readonly Measure[]): Hit[] {
  const total = measures.reduce((sum, { documents }) => sum + documents, 0);

  const frequencies = new Map<string, number>();
  for (const { term, documents } of postings)
    frequencies.set(term, (frequencies.get(term) ?? 0) + documents.length);

  const hits = measures.flatMap(({ corpus, meanLength }) => {
    const scores = new Map<number, number>();

    for (const { term, documents } of postings.filter((some) => some.corpus === corpus)) {
      const frequency = frequencies.get(term) ?? 0;
      const rarity = Math.log(1 + (total - frequency + 0.5) / (frequency + 0.5));

      for (const [document, count, length] of documents) {
        const bulk = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * length) / (meanLength || 1);
        scores.set(document, (scores.get(document) ?? 0) + (rarity * count) / (count + SATURATION * bulk));
      }
    }

    return Array.from(scores, ([document, score]) => ({ corpus, document, score }));
  });

  return ranked(hits);
}

/** Those with a score above zero, best first, and relative to the best. */
export function ranked(hits: readonly Hit[]): Hit[] {
  const sorted = hits.filter(({ score }) => score > 0).sort(byScore);
  const best = sorted[0]?.score ?? 1;

  return sorted.map(({ corpus, document, score }) => ({ corpus, document, score: score / best }));
}

function byScore(a: Hit, b: Hit): number {
  return (
    b.score - a.score || Number(a.corpus > b.corpus) - Number(a.corpus < b.corpus) || b.document - a.document
  );
}

/** The scores of one corpus's best documents, by key. */
export function bestOf(hits: readonly Hit[], corpus: Corpus, most: number): Map<number, number> {
  const best = hits.filter((hit) => hit.corpus === corpus).slice(0, most);

  return new Map(best.map(({ document, score }) => [document, score]));
}
