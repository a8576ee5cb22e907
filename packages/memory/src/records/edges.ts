import { rows } from "@retinue/store";
import { type SQL, sql } from "drizzle-orm";
import { defaults } from "../defaults.ts";
import { admits, type Lens, ORGANISATION } from "../lens.ts";
import type { Claim } from "./new-edge.ts";
import { keys, milliseconds, texts } from "./parameters.ts";

/** Besides its two ends, each edge is linked to one of these, to be found with no node to start from. */
export const EVERY_EDGE = "every edge";
export const EVERY_RULE = "every rule";

/** Bounds one step of a walk, whatever the budget. */
const MOST_AT_ONCE = 100_000;

/** An edge as one viewer has it: with the shares and confirmations that they can see, and no others. */
export interface Edge extends Claim {
  readonly key: number;
  readonly author: string;
  /** Those of its audiences that admit the viewer, narrowest first. `audience` is the first. */
  readonly audiences: readonly string[];
  /** When it first came into one of them. */
  readonly recordedAt: number;
  /** Its confidence before any confirmation. */
  readonly statedConfidence: number;
  /** Whether it is true for this viewer at the time in question. */
  readonly holds: boolean;
}

/** The visible edges that meet a condition on `e`, oldest first. All edges are read through here. */
export async function edgesWhere(lens: Lens, condition: SQL): Promise<Edge[]> {
  return rows<Edge>(
    lens.db,
    sql`select e.key::float8 as key, e.id, e.from_ref as "from", e.kind, e.to_ref as "to", e.text, e.why,
        case when confirmed.at is null then e.origin else 'person' end as origin,
        case when confirmed.at is null then e.confidence else ${defaults.confidence.person} end as confidence,
        e.confidence as "statedConfidence", e.importance, e.standing, e.one_way as "oneWay", e.author,
        granted.audiences, granted.audiences[1] as audience,
        ${milliseconds(sql`e.valid_from`)} as "validFrom",
        ${milliseconds(sql`e.stated_at`)} as "statedAt",
        ${milliseconds(sql`granted.at`)} as "recordedAt",
        ${holds(lens)} as holds
      from memory_edges e, lateral (${grants(lens)}) granted, lateral (${firstMark(lens, "confirmed")}) confirmed
      where (${condition}) and granted.at is not null order by e.key`,
  );
}

/** The audiences of the edge `e` that admit the viewer: the one that it was made for, and those of its shares. */
function grants(lens: Lens): SQL {
  return sql`
    select min(g.recorded_at) as at,
      array_agg(g.audience order by g.audience <> e.author, g.audience = ${ORGANISATION}, g.key) as audiences
    from (
      select 0 as key, e.audience, e.recorded_at
      union all
      select m.key, m.audience, m.recorded_at from memory_marks m where m.edge = e.key and m.kind = 'shared'
    ) g where ${admits(lens, "g")}`;
}

/** When the viewer first had a mark of this kind on the edge `e`, or null. */
function firstMark(lens: Lens, kind: "confirmed" | "shared"): SQL {
  return sql`select min(m.recorded_at) as at from memory_marks m
    where m.edge = e.key and m.kind = ${kind} and ${admits(lens, "m")}`;
}

export async function edgesById(lens: Lens, ids: readonly string[]): Promise<Map<string, Edge>> {
  const found = ids.length === 0 ? [] : await edgesWhere(lens, sql`e.id = any(${texts(new Set(ids))})`);

  return new Map(found.map((edge) => [edge.id, edge]));
}

export async function edgesByKey(lens: Lens, wanted: readonly number[]): Promise<Edge[]> {
  return wanted.length === 0 ? [] : edgesWhere(lens, sql`e.key = any(${keys(wanted)})`);
}

/**
 * The edges that hold at some nodes: of each node's, the weightiest `most` on each shelf. One round trip.
 * If they are too many to fetch at once, the earlier nodes go first.
 */
export async function edgesAt(
  lens: Lens,
  nodes: readonly string[],
  most: number,
  shelves: readonly string[] = lens.audiences,
): Promise<Edge[]> {
  if (nodes.length === 0) return [];

  const admitted = sql`(${admits(lens, "e")} or (${firstMark(lens, "shared")}) is not null)`;

  // A subquery, where a join would let the planner read all 25,000 edges of a crowded node and sort them.
  // The limit is one too: the planner expects an average node, and would sort that if it knew the limit was larger.
  const current = sql`(select ${admitted} and ${holds(lens)} from memory_edges e where e.key = l.edge)`;

  return edgesWhere(
    lens,
    sql`e.key = any(array(
      select link.edge from unnest(${texts(nodes)}) with ordinality nodes(ref, place),
        unnest(${texts(shelves)}) shelves(name),
        lateral (
          select l.edge, l.weight from memory_links l
          where l.shelf = shelves.name and l.node = nodes.ref and ${current}
          order by l.weight desc, l.edge desc limit (select ${most}::int)
        ) link
      order by nodes.place, link.weight desc, link.edge desc limit ${MOST_AT_ONCE}))`,
  );
}

/** Without `asOf`, an edge that will become true later counts: it is news already. */
function holds(lens: Lens): SQL {
  const begun = lens.asOf ? sql`e.valid_from <= ${lens.asOf.toISOString()}::timestamptz` : sql`true`;

  return sql`(${begun} and (select min(m.key) from memory_marks m where m.edge = e.key and ${retires(lens)}) is null)`;
}

/** The condition that the mark `m` has retired its edge, for this viewer, by the time in question. */
export function retires(lens: Lens): SQL {
  const time = sql`${(lens.asOf ?? lens.knownAt ?? lens.now).toISOString()}::timestamptz`;

  // A correction made by a process whose clock is ahead of ours must not seem to lie in the future.
  const until = lens.asOf ? time : sql`greatest(${time}, m.recorded_at)`;

  return sql`m.kind in ('superseded', 'invalidated') and m.valid_from <= ${until} and ${admits(lens, "m")}`;
}

/** The visible edges that have taken the place of these, and hold. */
export async function successorsOf(lens: Lens, retired: readonly Edge[]): Promise<Edge[]> {
  if (retired.length === 0) return [];

  const found = await edgesWhere(
    lens,
    sql`e.key = any(array(
      with recursive line(key) as (
        select unnest(${keys(retired.map(({ key }) => key))})
        union
        select m.successor from line join memory_marks m on m.edge = line.key where ${retires(lens)}
      )
      select key from line))`,
  );

  return found.filter((edge) => edge.holds);
}
