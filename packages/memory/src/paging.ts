import { MemoryError } from "./memory-error.ts";

const USUAL_PAGE = 100;
const LARGEST_PAGE = 500;

export interface Paged<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}

export function checkedLimit(subject: string, limit: number = USUAL_PAGE): number {
  if (Number.isInteger(limit) && limit >= 1 && limit <= LARGEST_PAGE) return limit;

  throw new MemoryError("invalid", subject, `the limit must be from 1 to ${LARGEST_PAGE}, not ${limit}`);
}

/** `found` has one more than `limit` if there is another page. */
export function paged<Item>(found: Item[], limit: number, cursorOf: (item: Item) => string): Paged<Item> {
  const items = found.slice(0, limit);
  const last = items.at(-1);

  return { items, next: last && found.length > limit ? cursorOf(last) : null };
}
