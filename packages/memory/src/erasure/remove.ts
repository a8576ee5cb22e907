import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { type Lens, shelvesOf } from "../lens.ts";
import { eraseSubscriptions } from "../notes/erase.ts";
import { keys, texts } from "../records/parameters.ts";
import { removePostings } from "../search/postings.ts";
import type { Doomed } from "./derived.ts";
import { keysOf } from "./own-records.ts";

/** Deletes records with their index entries. A note's versions go before this, in `eraseVersions`. */
export async function remove(lens: Lens, doomed: Doomed): Promise<void> {
  await removeEdges(lens, doomed);
  await removePassages(lens, doomed);

  const { summaries } = doomed;
  await removePostings(lens.db, [lens.viewer.author], ["summary"], keysOf(summaries));
  await lens.db.execute(sql`delete from memory_summaries where key = any(${keys(keysOf(summaries))})`);

  await removeUnusedNames(lens, doomed);
  await removeEmptiedSleeps(lens);
}

async function removeEmptiedSleeps({ db, viewer }: Lens): Promise<void> {
  await db.execute(sql`
    delete from memory_sleeps z where z.author = ${viewer.author}
      and not exists (select from memory_summaries where key = z.summary)
      and not exists (select from memory_edges where key = any(z.learned || z.retired))`);
}

async function removeEdges(lens: Lens, { edges }: Doomed): Promise<void> {
  const gone = keys(keysOf(edges));
  const shelves = shelvesHolding(lens, edges);

  // A colleague may be marking one of them. Their mark is either deleted here, or refused.
  await lens.db.execute(sql`select from memory_edges where key = any(${gone}) order by key for update`);
  await removePostings(lens.db, shelves, ["edge"], keysOf(edges));

  // What an erased edge had corrected is still untrue.
  await lens.db.execute(sql`
    with unlinked as (delete from memory_links where shelf = any(${texts(shelves)}) and edge = any(${gone})),
      unrecalled as (delete from memory_recalls where edge = any(${gone})),
      unmarked as (delete from memory_marks where edge = any(${gone}))
    update memory_marks set kind = 'invalidated', successor = null
    where successor = any(${gone}) and edge <> all(${gone})`);
  await lens.db.execute(sql`delete from memory_edges where key = any(${gone})`);
}

async function removePassages(lens: Lens, { passages }: Doomed): Promise<void> {
  const gone = keys(keysOf(passages));

  await removePostings(lens.db, shelvesHolding(lens, passages), ["passage", "mention"], keysOf(passages));
  await lens.db.execute(sql`
    with unqueued as (delete from memory_unread where author = ${lens.viewer.author} and passage = any(${gone})),
      uncited as (delete from memory_marks where passage = any(${gone}) and kind = 'cited')
    update memory_marks set passage = null, why = null where passage = any(${gone}) and kind <> 'cited'`);
  await lens.db.execute(sql`delete from memory_passages where key = any(${gone})`);
}

/** The private labels of nodes that the viewer knows nothing more of, and tasks' titles that repeat erased words. */
async function removeUnusedNames(
  lens: Lens,
  { edges, containers, since, withoutEchoes }: Doomed,
): Promise<void> {
  const nodes = new Set([...containers, ...edges.flatMap(({ from, to }) => [from, to])]);
  nodes.delete(lens.viewer.me);

  const named = await rows<{ key: number; node: string; value: string }>(
    lens.db,
    sql`select key::float8 as key, node, value from memory_labels
      where author = ${lens.viewer.author} and audience = author and agent is not null and kind = 'name'
        and recorded_at >= ${since.toISOString()}::timestamptz and node like 'task:%' and value is not null`,
  );
  const echoing = named.filter(({ node, value }) => withoutEchoes(value, node) !== value);

  await removeLabels(
    lens,
    sql`l.audience = l.author and (l.key = any(${keys(keysOf(echoing))}) or l.node = any(${texts(nodes)}) and not exists (
      select from memory_links where shelf = any(${texts(lens.audiences)}) and node = l.node))`,
  );
}

/** What else a reset takes: labels, what was done to colleagues' edges, and the traces of use and of sleep. */
export async function removeTheRest(lens: Lens, sharedToo: boolean): Promise<void> {
  const author = lens.viewer.author;

  await eraseSubscriptions(lens);
  await removeLabels(
    lens,
    sql`l.audience = l.author or ${sharedToo} and l.kind <> 'hub' and l.agent is null and l.node <> ${lens.viewer.me}`,
  );
  await lens.db.execute(sql`
    with marks as (delete from memory_marks where author = ${author} and audience = author and kind <> 'cited'),
      reasons as (update memory_marks set why = null where ${sharedToo} and author = ${author} and audience <> author),
      recalls as (delete from memory_recalls where person = ${author}),
      sleeps as (delete from memory_sleeps where author = ${author})
    delete from memory_requests where author = ${author}`);
}

/** The viewer's own that meet a condition on `l`. */
async function removeLabels(lens: Lens, condition: SQL): Promise<void> {
  const removed = await rows<{ key: number; audiences: string[] }>(
    lens.db,
    sql`delete from memory_labels l where l.author = ${lens.viewer.author} and (${condition})
      returning l.key::float8 as key, array[l.audience] as audiences`,
  );

  await removePostings(lens.db, shelvesHolding(lens, removed), ["name"], keysOf(removed));
}

function shelvesHolding({ viewer }: Lens, records: readonly { audiences: readonly string[] }[]): string[] {
  const audiences = new Set(records.flatMap((record) => record.audiences));

  return [...audiences].flatMap((audience) => shelvesOf(viewer, audience));
}
