import type { Database } from "@retinue/store";
import { type SQL, sql } from "drizzle-orm";
import { keys, texts } from "../records/parameters.ts";
import { terms } from "./terms.ts";

/** `mention` holds again the passages that are about a node, so that a view need not search them all. */
export type Corpus = "edge" | "name" | "passage" | "mention" | "summary" | "note";

/** Every document has this term, so its postings give the size of a corpus. */
export const EVERY_DOCUMENT = "";

export interface Entry {
  readonly shelves: readonly string[];
  readonly corpora: readonly Corpus[];
  readonly counts: Readonly<Record<string, number>>;
  readonly length: number;
}

/** `extraKeys` find the document too, but count once, and not towards its length. */
export function entryOf(
  shelves: readonly string[],
  corpora: readonly Corpus[],
  text: string,
  extraKeys = "",
): Entry {
  const found = terms(text);
  const counts = new Map<string, number>();

  for (const term of found) counts.set(term, (counts.get(term) ?? 0) + 1);
  for (const term of [EVERY_DOCUMENT, ...terms(extraKeys)]) counts.set(term, counts.get(term) ?? 1);

  return { shelves, corpora, counts: Object.fromEntries(counts), length: found.length };
}

/** The statement that indexes new records. `written` selects each one's `key`, and its `entry` as JSON. */
export function insertPostings(written: SQL): SQL {
  return sql`
    insert into memory_postings (shelf, corpus, term, document, count, length)
    select shelf, corpus, term.key, written.key, term.value::int, entry.length
    from (${written}) written,
      jsonb_to_record(written.entry) entry(shelves text[], corpora text[], counts jsonb, length int),
      unnest(entry.shelves) shelf, unnest(entry.corpora) corpus, jsonb_each_text(entry.counts) term`;
}

/** It reads those shelves whole. Erasing is too rare to be worth a second index on the largest table. */
export async function removePostings(
  db: Database,
  shelves: readonly string[],
  corpora: readonly Corpus[],
  documents: readonly number[],
): Promise<void> {
  if (documents.length === 0) return;

  await db.execute(sql`
    delete from memory_postings
    where shelf = any(${texts(shelves)}) and corpus = any(${texts(corpora)})
      and document in (select unnest(${keys(documents)}))`);
}
