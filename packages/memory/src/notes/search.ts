import { sql } from "drizzle-orm";
import { defaults } from "../defaults.ts";
import type { Lens } from "../lens.ts";
import { json, keys, texts } from "../records/parameters.ts";
import { idOf } from "../records/refs.ts";
import { queryTerms } from "../search/common-words.ts";
import { type Entry, entryOf, insertPostings } from "../search/postings.ts";
import { search } from "../search/search.ts";
import { addressOf } from "./address.ts";
import { type Current, currentAt, currentWhere } from "./current.ts";

const DEPTH = 1_000;
const COMPARED = 20;
const MOST_LOOKALIKES = 5;

/** Dice's coefficient over two notes' telling words, from which one is a near-duplicate of the other. */
const ALIKE = 0.6;

/** Only the current version of a live note is in the index, so an old one can't crowd or skew a search. */
export async function reindex(
  lens: Lens,
  before: Current | undefined,
  after: Current | undefined,
): Promise<void> {
  if (before && !before.archived) {
    await lens.db.execute(sql`
      delete from memory_postings
      where shelf = ${before.audience} and corpus = 'note' and document = ${before.key}
        and term = any(${texts(Object.keys(indexEntry(before).counts))})`);
  }

  if (after && !after.archived) {
    const written = sql`select ${after.key}::bigint as key, ${json(indexEntry(after))} as entry`;
    await lens.db.execute(insertPostings(written));
  }
}

function indexEntry({ audience, path, text, about }: Current): Entry {
  return entryOf([audience], ["note"], text, [path, ...about.map(idOf)].join(" "));
}

/** The live notes that match best, best first. Notes are ranked among themselves, and need no walk. */
export async function notesMatching(lens: Lens, wanted: Iterable<string>, most: number): Promise<Current[]> {
  const hits = await search(lens, { terms: [...wanted], corpora: ["note"], depth: DEPTH });
  const best = hits.filter(({ score }) => score >= defaults.matchThreshold).slice(0, most);
  if (best.length === 0) return [];

  const found = await currentWhere(
    lens,
    sql`select n.audience, n.path, hit.rank, null::bigint as accepted
      from unnest(${keys(best.map(({ document }) => document))}) with ordinality hit(key, rank)
        join memory_note_entries n on n.key = hit.key`,
  );

  return found.filter(({ archived }) => !archived);
}

/** The live notes that the viewer can see at the same path, or with much the same words. */
export async function lookalikes(lens: Lens, path: string, text: string): Promise<Current[]> {
  const said = new Set(queryTerms(text));
  const places = lens.audiences.toSorted().map((audience) => ({ audience, path }));

  const namesakes = (await currentAt(lens, places)).filter(({ archived }) => !archived);
  const candidates = await notesMatching(lens, said, COMPARED);
  const similar = candidates.filter((note) => likeness(said, new Set(queryTerms(note.text))) >= ALIKE);

  const distinct = new Map([...namesakes, ...similar].map((note) => [addressOf(note), note]));
  return [...distinct.values()].slice(0, MOST_LOOKALIKES);
}

function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  return (2 * [...a].filter((term) => b.has(term)).length) / (a.size + b.size);
}
