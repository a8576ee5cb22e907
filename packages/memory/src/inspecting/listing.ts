import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { defaults } from "../defaults.ts";
import { admits, type Lens, nodeOf, spoken, wasRecorded } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { checkedLimit, paged } from "../paging.ts";
import type { ViewQuery } from "../phenomenon/view.ts";
import { hasBegun, isRetirement } from "../records/edges.ts";
import { landmarksOf } from "../records/landmarks.ts";
import { milliseconds, storable, texts } from "../records/parameters.ts";
import type { EdgeHistory } from "./edge-history.ts";

export interface EdgeListing extends Pick<ViewQuery, "asOf" | "knownAt"> {
  readonly limit?: number;
  /** An edge's id, such as `next` of the page before. */
  readonly after?: string;
  /** An edge's id. Pages backwards, and `next` then goes here. */
  readonly before?: string;
  /** Starts from the newest end, and pages backwards. */
  readonly latest?: boolean;
  /** Lists those that no longer hold as well. */
  readonly retired?: boolean;
  /** Lists only those with an end at this node, or at one that is merged with it. */
  readonly node?: string;
  /** Lists only those written for this group, or shared with it: `group:NAME`, as the group spells it. */
  readonly group?: string;
}

type Claimed = "id" | "from" | "kind" | "to" | "text" | "why" | "origin" | "confidence" | "importance";

export interface ListedEdge
  extends Pick<EdgeHistory, Claimed | "standing" | "oneWay" | "certain" | "validFrom" | "recordedAt"> {
  /** The one that it was written for, then those that it was shared with. */
  readonly audiences: readonly string[];
  readonly holds: boolean;
}

export interface EdgePage {
  readonly items: readonly ListedEdge[];
  readonly next: string | null;
}

interface Row extends Omit<ListedEdge, "why" | "validFrom" | "recordedAt"> {
  readonly why: string | null;
  readonly validFrom: number;
  readonly recordedAt: number;
  readonly isConfirmed: boolean;
}

/** The viewer's own edges, even in a group that they have left, since those are still theirs to erase. */
export async function listEdges(lens: Lens, listing: EdgeListing): Promise<EdgePage> {
  const { after, before, latest, retired, node, group } = listing;
  const limit = checkedLimit("edges", listing.limit);

  const conditions = [sql`e.author = ${lens.viewer.author}`, hasBegun(lens), wasRecorded(lens, "e")];
  if (after !== undefined) conditions.push(sql`e.key > ${await keyOf(lens, after)}`);
  if (before !== undefined) conditions.push(sql`e.key < ${await keyOf(lens, before)}`);
  if (node !== undefined) conditions.push(await isAt(lens, node));
  if (group !== undefined) conditions.push(isFor(lens, storable(group)));
  if (!retired) conditions.push(holds(lens, "e"));

  const backwards = before !== undefined || latest === true;
  const found = await rowsWhere(lens, sql.join(conditions, sql` and `), backwards, limit + 1);
  const { items, next } = paged(found, limit, ({ id }) => id);

  return { items: (backwards ? items.toReversed() : items).map((row) => listed(lens, row)), next };
}

function isFor(lens: Lens, audience: string): SQL {
  return sql`(e.audience = ${audience} or exists (
    select from memory_marks m
    where m.edge = e.key and m.kind = 'shared' and m.audience = ${audience} and ${wasRecorded(lens, "m")}
  ))`;
}

function rowsWhere(lens: Lens, condition: SQL, backwards: boolean, most: number): Promise<Row[]> {
  return rows<Row>(
    lens.db,
    sql`select e.id, e.from_ref as "from", e.kind, e.to_ref as "to", e.text, e.why, e.origin, e.confidence,
        e.importance, e.standing, e.one_way as "oneWay", e.fingerprint is not null as certain,
        ${holds(lens, "e")} as holds,
        ${milliseconds(sql`e.valid_from`)} as "validFrom", ${milliseconds(sql`e.recorded_at`)} as "recordedAt",
        ${hasMark(lens, "e", sql`m.kind = 'confirmed'`)} as "isConfirmed",
        e.audience || array(
          select m.audience from memory_marks m
          where m.edge = e.key and m.kind = 'shared' and ${wasRecorded(lens, "m")} order by m.key
        ) as audiences
      from memory_edges e where ${condition} order by e.key ${backwards ? sql`desc` : sql`asc`} limit ${most}`,
  );
}

/** The condition that the viewer's own edge under `alias` holds. */
export function holds(lens: Lens, alias: string): SQL {
  return sql`(not ${hasMark(lens, alias, isRetirement(lens))})`;
}

/** The condition is on `m`. Leaving a group undoes none of the marks that the viewer made for it. */
function hasMark(lens: Lens, alias: string, condition: SQL): SQL {
  const isOwn = sql`m.author = ${lens.viewer.author} and ${wasRecorded(lens, "m")}`;

  return sql`((select min(m.key) from memory_marks m
    where m.edge = ${sql.identifier(alias)}.key and ${condition} and (${admits(lens, "m")} or ${isOwn})) is not null)`;
}

async function isAt(lens: Lens, node: string): Promise<SQL> {
  const landmarks = await landmarksOf(lens);
  const refs = texts(landmarks.refsOf(landmarks.standIn(nodeOf(lens.viewer, node))));

  return sql`(e.from_ref = any(${refs}) or e.to_ref = any(${refs}))`;
}

async function keyOf({ db, viewer }: Lens, id: string): Promise<number> {
  const [found] = await rows<{ key: number }>(
    db,
    sql`select key::float8 from memory_edges where id = ${storable(id)} and author = ${viewer.author}`,
  );
  if (!found)
    throw new MemoryError("invalid", "edges", `you have no edge ${JSON.stringify(id)} to page from`);

  return found.key;
}

function listed(lens: Lens, { isConfirmed, ...row }: Row): ListedEdge {
  return {
    ...row,
    ...(isConfirmed && { origin: "person", confidence: defaults.confidence.person }),
    why: row.why ?? undefined,
    audiences: row.audiences.map((audience) => spoken(lens, audience)),
    validFrom: new Date(row.validFrom),
    recordedAt: new Date(row.recordedAt),
  };
}
