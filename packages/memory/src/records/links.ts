import { type SQL, sql } from "drizzle-orm";
import { admits, type Lens } from "../lens.ts";
import { type Edge, edgesWhere, hasBegun, retires } from "./edges.ts";
import type { Claim } from "./new-edge.ts";
import { keys, texts } from "./parameters.ts";

/** Besides its two ends, each edge is linked to one of these, to be found with no node to start from. */
export const EVERY_EDGE = "every edge";
export const EVERY_RULE = "every rule";

/** Bounds one step of a walk, whatever the budget. */
const MOST_AT_ONCE = 100_000;

/** Two whole refs may not fit in one index entry. An edge that only seems to lead somewhere does no harm. */
const FAR_CHARACTERS = 100;

/** How many of a node's links are looked through for each one that a walk would follow. */
const SCANNED_PER_FOLLOWED = 8;

export interface Link {
  readonly node: string;
  readonly far: string;
}

export function linksOf({ from, to, standing }: Claim): Link[] {
  const back = from === to ? [] : [{ node: to, far: startOf(from) }];

  return [{ node: from, far: startOf(to) }, ...back, { node: standing ? EVERY_RULE : EVERY_EDGE, far: "" }];
}

function startOf(ref: string): string {
  return ref.slice(0, FAR_CHARACTERS);
}

/** The statement that links edges. `written` selects each one's `key`, `weight`, `shelves`, and `links` as JSON. */
export function insertLinks(written: SQL): SQL {
  return sql`
    insert into memory_links (shelf, node, weight, edge, far)
    select shelf, link.node, written.weight, written.key, link.far
    from (${written}) written, unnest(written.shelves) shelf,
      jsonb_to_recordset(written.links) link(node text, far text)`;
}

/** How many of a node's edges to take. The viewer's own count apart, so that others can't crowd them out. */
export interface Quota {
  readonly node: string;
  readonly own: number;
  /** From all the other shelves together. */
  readonly others: number;
}

/** The weightiest edges that hold at some nodes, in one round trip. If they are too many, earlier quotas go first. */
export async function edgesAt(
  lens: Lens,
  quotas: readonly Quota[],
  shelves: readonly string[] = lens.audiences,
): Promise<Edge[]> {
  if (quotas.length === 0) return [];

  const nodes = sql`unnest(${texts(quotas.map(({ node }) => node))}, ${keys(quotas.map(({ own }) => own))},
    ${keys(quotas.map(({ others }) => others))}) nodes(ref, own, others)`;

  const from = (some: readonly string[], most: SQL) => sql`(
    select l.edge from unnest(${texts(some)}) shelves(name), lateral (${weightiest(most, isCurrent(lens))}) l
    order by l.weight desc, l.edge desc limit ${most})`;

  const own = from([lens.viewer.person], sql`nodes.own`);
  const others = from(
    shelves.filter((shelf) => shelf !== lens.viewer.person),
    sql`nodes.others`,
  );

  return edgesWhere(
    lens,
    sql`e.key = any(array(
      select link.edge from ${nodes}, lateral (${own} union all ${others}) link limit ${MOST_AT_ONCE}))`,
  );
}

/** Some nodes to look from, and the nodes to look for. */
export interface Span {
  readonly from: readonly string[];
  readonly to: readonly string[];
}

/** The edges that hold across the spans: a few from each node, or more with a large `most`. One round trip. */
export async function edgesAcross(lens: Lens, spans: readonly Span[], most: number): Promise<Edge[]> {
  // The offset keeps the planner from looking up the marks of links that lead elsewhere.
  const across = ({ from, to }: Span) => sql`
    select link.edge from unnest(${texts(from)}) nodes(ref), lateral (
      select l.edge from (
        select l.edge from unnest(${texts(lens.audiences)}) shelves(name),
          lateral (${weightiest(sql`${most * SCANNED_PER_FOLLOWED}::int`)}) l
        where l.far = any(${texts(to.map(startOf))}) offset 0
      ) l where ${isCurrent(lens)} limit ${Math.ceil(most / 16)}
    ) link`;

  return edgesWhere(lens, sql`e.key = any(array(${sql.join(spans.map(across), sql` union all `)}))`);
}

/** The limit is a subquery, since the planner expects an average node, and would sort it if it knew the limit. */
function weightiest(limit: SQL, condition: SQL = sql`true`): SQL {
  return sql`select l.edge, l.weight, l.far from memory_links l
    where l.shelf = shelves.name and l.node = nodes.ref and ${condition}
    order by l.weight desc, l.edge desc limit (select ${limit})`;
}

/**
 * Whether the edge of the link `l` holds. These are subqueries, where a join would let the planner read all
 * 25,000 edges of a crowded node and sort them. Being on a shelf says that its audience admits the viewer today.
 */
function isCurrent(lens: Lens): SQL {
  const firstMark = (condition: SQL) =>
    sql`(select m.key from memory_marks m where m.edge = l.edge and m.kind <> 'cited' and ${condition} limit 1)`;

  const isUnretired = sql`${firstMark(retires(lens))} is null`;
  if (!lens.asOf && !lens.knownAt) return isUnretired;

  const wasShared = sql`${firstMark(sql`m.kind = 'shared' and ${admits(lens, "m")}`)} is not null`;

  return sql`${isUnretired} and (
    select (${admits(lens, "e")} or ${wasShared}) and ${hasBegun(lens)} from memory_edges e where e.key = l.edge)`;
}
