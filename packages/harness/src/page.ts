import { asc, type Column, desc, gt, lt, type SQL } from "drizzle-orm";
import { HarnessError } from "./errors.ts";

/** `after` and `before` are ids of items. */
export interface PageQuery {
  readonly limit: number;
  readonly after?: string | undefined;
  readonly before?: string | undefined;
  /** Takes the page from the newest end, as `before` does. */
  readonly latest?: boolean | undefined;
}

/** Oldest first. `next` goes in `before` when paging backwards, and otherwise in `after`. */
export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

interface Listing<Item> {
  readonly position: Column;
  positionOf(id: string): Promise<number | undefined>;
  select(bounds: SQL[], order: SQL, limit: number): Promise<Item[]>;
}

export async function pageOf<Item extends { readonly id: string }>(
  listing: Listing<Item>,
  query: PageQuery,
): Promise<Page<Item>> {
  const { limit, after, before } = query;
  const bounds: SQL[] = [];
  if (after !== undefined) bounds.push(gt(listing.position, await locate(listing, after)));
  if (before !== undefined) bounds.push(lt(listing.position, await locate(listing, before)));

  const order = (isBackwards(query) ? desc : asc)(listing.position);
  return cutToPage(await listing.select(bounds, order, limit + 1), query);
}

/** A page of a list that is already in memory. */
export async function pageFrom<Item extends { readonly id: string }>(
  all: readonly Item[],
  query: PageQuery,
): Promise<Page<Item>> {
  const { after, before } = query;
  const from = after === undefined ? 0 : indexIn(all, after) + 1;
  const until = before === undefined ? all.length : indexIn(all, before);
  const within = all.slice(from, until);

  return cutToPage(isBackwards(query) ? within.reverse() : within, query);
}

export function isBackwards({ after, before, latest }: PageQuery): boolean {
  return latest ?? (before !== undefined && after === undefined);
}

/** `found` is in the direction of paging. */
export function cutToPage<Item extends { readonly id: string }>(found: Item[], query: PageQuery): Page<Item> {
  const { limit } = query;
  const items = found.slice(0, limit);
  const next = found.length > limit ? (items.at(-1)?.id ?? null) : null;

  return { items: isBackwards(query) ? items.reverse() : items, next };
}

export function noSuchItem(id: string): HarnessError {
  return new HarnessError(
    "invalid",
    `"after" and "before" take the id of an item in this list, and "${id}" is none.`,
  );
}

async function locate(listing: Listing<unknown>, id: string): Promise<number> {
  const position = await listing.positionOf(id);
  if (position === undefined) throw noSuchItem(id);
  return position;
}

function indexIn(all: readonly { readonly id: string }[], id: string): number {
  const index = all.findIndex((item) => item.id === id);
  if (index < 0) throw noSuchItem(id);
  return index;
}
