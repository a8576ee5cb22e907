import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { addressOf } from "../notes/address.ts";
import { eraseVersions } from "../notes/erase.ts";
import { distinct } from "../records/distinct.ts";
import { keys } from "../records/parameters.ts";
import { colleaguesIdOf } from "../records/passages.ts";
import type { Writer } from "../records/provenance.ts";
import { summaryIdOf } from "../records/summaries.ts";
import { type Doomed, withDerived } from "./derived.ts";
import type { Copies, Erasure } from "./erasure.ts";
import { allOwn, type Named, namedBy, type Target, together } from "./named.ts";
import { isShared, ownEdgesWhere, ownSummariesWhere } from "./own-records.ts";
import { remove, removeTheRest } from "./remove.ts";

/** Removes what the targets name and what came from it, and has the keeper blank its copies. */
export async function erase(lens: Writer, targets: readonly Target[], copies: Copies): Promise<Erasure> {
  const resets = targets.flatMap(({ everything }) => everything ?? []);
  const sharedToo = resets.includes("all");
  const traced = await tracedFrom(lens, targets, copies);
  const doomed = resets.length > 0 ? await withReset(lens, traced, sharedToo) : traced;

  const linkKeys = await eraseVersions(lens, doomed.notes);
  const links = await ownEdgesWhere(lens, sql`e.key = any(${keys(linkKeys)})`);
  await remove(lens, { ...doomed, edges: distinct(doomed.edges, links) });
  if (resets.length > 0) await removeTheRest(lens, sharedToo);
  await lens.db.execute(sql`
    insert into memory_erasures (author, at) values (${lens.viewer.author}, ${lens.now.toISOString()}::timestamptz)`);

  const { passages, edges, notes, summaries, since, withoutEchoes } = doomed;
  const records = [...passages, ...edges];

  // No one else can hold a random id without having been shown it, so these need not be told apart.
  const ofNotes = [...notes, ...links].map(({ id }) => id);

  const blanked = await copies.blank({
    items: new Set([
      ...records.map(({ id }) => id),
      ...doomed.refs,
      ...ofNotes,
      ...summaries.map(summaryIdOf),
    ]),
    shared: new Set([
      ...edges.filter((edge) => isShared(lens, edge)).map(({ id }) => id),
      ...passages
        .filter((passage) => isShared(lens, passage))
        .map(({ id }) => colleaguesIdOf(id, lens.viewer.author)),
      ...ofNotes,
    ]),
    containers: new Set(doomed.containers),
    isEverything: resets.length > 0,
    since,
    withoutEchoes,
  });

  return {
    edges: edges.map((edge) => ({
      id: edge.id,
      text: edge.text,
      shared: isShared(lens, edge),
      certain: edge.certain,
    })),
    notes: [...new Set(notes.map(addressOf))],
    passages: passages.length,
    summaries: summaries.length,
    ...blanked,
  };
}

async function tracedFrom(lens: Lens, targets: readonly Target[], copies: Copies): Promise<Doomed> {
  const each: Named[] = [];
  for (const target of targets) each.push(await namedBy(lens, target, copies));

  const named = together(each);
  const refs = [
    ...named.containers,
    ...named.passages.map(({ id }) => id),
    ...targets.flatMap(({ passage }) => passage ?? []),
  ];

  return withDerived(lens, named, refs, copies);
}

/** What only a reset takes is not traced, since what was shared stays even if it came from private words. */
async function withReset(lens: Lens, traced: Doomed, sharedToo: boolean): Promise<Doomed> {
  return {
    ...traced,
    ...together([traced, await allOwn(lens, sharedToo)]),
    summaries: await ownSummariesWhere(lens, sql`true`),
    since: new Date(0),
  };
}

export async function erasuresBy({ db, viewer }: Lens): Promise<number> {
  const [found] = await rows<{ count: number }>(
    db,
    sql`select count(*)::int as count from memory_erasures where author = ${viewer.author}`,
  );

  return found?.count ?? 0;
}
