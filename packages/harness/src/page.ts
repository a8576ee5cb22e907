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
  { limit, after, before, latest }: PageQuery,
): Promise<Page<Item>> {
  const bounds: SQL[] = [];
  if (after !== undefined) bounds.push(gt(listing.position, await locate(listing, after)));
  if (before !== undefined) bounds.push(lt(listing.position, await locate(listing, before)));

  const backwards = latest ?? (before !== undefined && after === undefined);
  const found = await listing.select(bounds, (backwards ? desc : asc)(listing.position), limit + 1);
  const items = found.slice(0, limit);
  const next = found.length > limit ? (items.at(-1)?.id ?? null) : null;

  return { items: backwards ? items.reverse() : items, next };
}

async function locate(listing: Listing<unknown>, id: string): Promise<number> {
  const position = await listing.positionOf(id);
  if (position !== undefined) return position;

  throw new HarnessError(
    "invalid",
    `"after" and "before" take the id of an item in this list, and "${id}" is none.`,
  );
}
