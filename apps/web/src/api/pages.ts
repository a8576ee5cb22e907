import {
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from "@tanstack/react-query";
import { bodyOf } from "./client.ts";
import type { Page } from "./types.ts";

export type Pages<Item> = UseInfiniteQueryResult<Item[]>;

interface Paging {
  readonly limit: number;
  readonly after?: string;
  readonly before?: string;
  readonly latest?: string;
}

interface Listing<Item> {
  /** The route, and then all else that decides what is listed. */
  readonly key: readonly [route: string, ...rest: unknown[]];
  readonly newestFirst?: boolean;
  readonly limit?: number;
  readonly refetchInterval?: number | false;
  read(paging: Paging): Promise<{ data?: Page<Item> }>;
}

/** One of the API's lists, as far as it has been read. */
export function usePages<Item>({
  key,
  newestFirst,
  limit = 50,
  refetchInterval,
  read,
}: Listing<Item>): Pages<Item> {
  function from(cursor: string | undefined): Paging {
    if (!newestFirst) return { limit, after: cursor };
    return cursor ? { limit, before: cursor } : { limit, latest: "true" };
  }

  return useInfiniteQuery({
    queryKey: ["pages", ...key],
    queryFn: ({ pageParam }) => bodyOf(read(from(pageParam))),
    initialPageParam: undefined as string | undefined,
    refetchInterval,
    getNextPageParam: ({ next }) => next,
    select: ({ pages }) => pages.flatMap(({ items }) => (newestFirst ? items.toReversed() : items)),
  });
}

interface WholeListing<Item> extends Pick<Listing<Item>, "key" | "read" | "refetchInterval"> {
  readonly staleTime?: number;
  readonly enabled?: boolean;
}

/** The whole of a list that is known to be short, such as an organisation's people. */
export function useWholeList<Item>({ key, read, ...options }: WholeListing<Item>): UseQueryResult<Item[]> {
  return useQuery({ queryKey: ["all", ...key], queryFn: () => everyPage(read), ...options });
}

async function everyPage<Item>(read: Listing<Item>["read"]): Promise<Item[]> {
  const items: Item[] = [];

  for (let after: string | undefined; ; ) {
    const page = await bodyOf(read({ limit: 500, after }));
    items.push(...page.items);
    if (page.next === null) return items;
    after = page.next;
  }
}
