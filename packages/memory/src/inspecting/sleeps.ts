import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { checkedLimit, paged } from "../paging.ts";
import { edgesByKey } from "../records/edges.ts";
import { milliseconds, storable } from "../records/parameters.ts";
import type { EdgeListing } from "./listing.ts";

export type SleepListing = Pick<EdgeListing, "limit" | "after" | "before" | "latest">;

/** What one sleep made of a conversation, less what has since been erased or may no longer be seen. */
export interface Sleep {
  readonly id: string;
  readonly at: Date;
  /** Empty if it has been erased. */
  readonly summary: string;
  readonly learned: readonly { readonly id: string; readonly text: string }[];
  readonly retired: readonly { readonly id: string; readonly text: string }[];
}

export interface SleepPage {
  readonly items: readonly Sleep[];
  readonly next: string | null;
}

interface Row extends Pick<Sleep, "id" | "summary"> {
  readonly at: number;
  readonly learned: readonly number[];
  readonly retired: readonly number[];
}

export async function listSleeps(lens: Lens, listing: SleepListing): Promise<SleepPage> {
  const { after, before, latest } = listing;
  const limit = checkedLimit("sleeps", listing.limit);

  const conditions = [sql`z.author = ${lens.viewer.author}`];
  if (after !== undefined) conditions.push(sql`z.key > ${await keyOf(lens, after)}`);
  if (before !== undefined) conditions.push(sql`z.key < ${await keyOf(lens, before)}`);

  const backwards = before !== undefined || latest === true;
  const found = await rowsWhere(lens, sql.join(conditions, sql` and `), backwards, limit + 1);
  const { items, next } = paged(found, limit, ({ id }) => id);

  return { items: await described(lens, backwards ? items.toReversed() : items), next };
}

function rowsWhere(lens: Lens, condition: SQL, backwards: boolean, most: number): Promise<Row[]> {
  return rows<Row>(
    lens.db,
    sql`select z.id, ${milliseconds(sql`z.at`)} as at, coalesce(s.text, '') as summary,
        to_json(z.learned) as learned, to_json(z.retired) as retired
      from memory_sleeps z left join memory_summaries s on s.key = z.summary
      where ${condition} order by z.key ${backwards ? sql`desc` : sql`asc`} limit ${most}`,
  );
}

async function described(lens: Lens, found: readonly Row[]): Promise<Sleep[]> {
  const edges = await edgesByKey(
    lens,
    found.flatMap(({ learned, retired }) => [...learned, ...retired]),
  );
  const outlines = new Map(edges.map(({ key, id, text }) => [key, { id, text }]));
  const outlined = (keys: readonly number[]) =>
    keys.toSorted((a, b) => a - b).flatMap((key) => outlines.get(key) ?? []);

  return found.map(({ id, at, summary, learned, retired }) => ({
    id,
    at: new Date(at),
    summary,
    learned: outlined(learned),
    retired: outlined(retired),
  }));
}

async function keyOf({ db, viewer }: Lens, id: string): Promise<number> {
  const [found] = await rows<{ key: number }>(
    db,
    sql`select key::float8 from memory_sleeps where author = ${viewer.author} and id = ${storable(id)}`,
  );
  if (found) return found.key;

  throw new MemoryError("invalid", "sleeps", `you have no sleep ${JSON.stringify(id)} to page from`);
}
