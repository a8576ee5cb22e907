import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { type Lens, ORGANISATION } from "../lens.ts";
import { texts } from "../records/parameters.ts";
import type { Corpus } from "../search/postings.ts";
import { type Hit, ranked } from "../search/search.ts";
import { fromBase64, signsOf, similarity, type Vector } from "./vector.ts";

/** How many documents are compared exactly: so many of the organisation's, and as many of those at hand. */
const SHORTLIST = 500;

/** Models differ in how alike unrelated texts seem, so the document in this place is taken for unrelated. */
const UNRELATED_PLACE = 150;

export interface Likeness {
  readonly text: string;
  /** Names have no vectors. */
  readonly corpora: readonly Corpus[];
  /** How many of each corpus's newest documents are considered, on each shelf. */
  readonly depth: number;
  /** The cosine that a hit must exceed. */
  readonly floor: number;
}

interface Candidate {
  readonly corpus: Corpus;
  readonly document: number;
  readonly isAtHand: boolean;
  readonly vector: string;
}

/**
 * The documents on the viewer's shelves that are nearest in meaning, best first. A hit may still be out of reach.
 * There are none without a working embedder, or inside a transaction.
 */
export async function similar(lens: Lens, query: Likeness): Promise<Hit[]> {
  const wanted = await lens.meaning?.ofQuery(query.text);
  if (!lens.meaning || !wanted?.length) return [];

  const candidates = await shortlist(lens, lens.meaning.model, wanted, query);
  const compared = candidates
    .map((candidate) => ({ ...candidate, cosine: similarity(wanted, fromBase64(candidate.vector)) }))
    .sort((a, b) => b.cosine - a.cosine);

  // The organisation's shelf is left out, or its size would crowd out what is the viewer's own.
  const unrelated = compared.filter(({ isAtHand }) => isAtHand)[UNRELATED_PLACE]?.cosine ?? 0;
  const least = Math.max(query.floor, unrelated);

  return ranked(
    compared.map(({ corpus, document, cosine }) => ({ corpus, document, score: cosine - least })),
  );
}

/** The database compares signs, which needs no extension, and returns only the vectors that are worth a look. */
function shortlist(lens: Lens, model: string, wanted: Vector, query: Likeness): Promise<Candidate[]> {
  const nearestOn = (shelves: readonly string[]) => sql`(
    select newest.* from unnest(${texts(shelves)}) shelves(name), unnest(${texts(query.corpora)}) corpora(name),
      lateral (
        select shelf, corpus, document, signs, vector from memory_vectors v
        where model = ${model} and shelf = shelves.name and corpus = corpora.name
        order by v.document desc limit ${query.depth}
      ) newest
    where length(signs) = ${wanted.length}
    order by bit_count(signs # (select ${signsOf(wanted)}::text::varbit)), document desc, corpus, shelf
    limit ${SHORTLIST})`;

  const atHand = lens.audiences.filter((shelf) => shelf !== ORGANISATION);
  const common = lens.audiences.filter((shelf) => shelf === ORGANISATION);

  return rows<Candidate>(
    lens.db,
    sql`select distinct on (corpus, document) corpus, document::float8 as document,
        shelf <> ${ORGANISATION} as "isAtHand", encode(vector, 'base64') as vector
      from (${nearestOn(atHand)} union all ${nearestOn(common)}) near
      order by corpus, document, shelf = ${ORGANISATION}, shelf`,
  );
}
