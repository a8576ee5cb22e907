import { type UseInfiniteQueryResult, useInfiniteQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { HISTORY } from "../api/cache.ts";
import { bodyOf } from "../api/client.ts";
import { listMessages, readMessage } from "../api/messages.ts";
import type { Message } from "../api/types.ts";
import { keyOfVenue, useVenue, type Venue } from "../api/venue.ts";
import { useNews } from "../live/news.ts";

const PAGE = 40;

type Cursor = { around: string } | { before: string } | { after: string } | { latest: "true" };

interface Stretch {
  readonly messages: readonly Message[];
  readonly earlier?: string | null;
  readonly later?: string | null;
}

export interface History {
  readonly query: UseInfiniteQueryResult<Message[]>;
  /** What has been read, and then the news, if the two meet. */
  readonly messages: readonly Message[];
}

/** The end of the conversation, or the stretch around one message. It can be read on in both directions. */
export function useHistory(around: string | undefined): History {
  const venue = useVenue();
  const query = useInfiniteQuery({
    queryKey: [HISTORY, "", keyOfVenue(venue), around],
    queryFn: ({ pageParam }) => read(venue, pageParam),
    initialPageParam: (around ? { around } : { latest: "true" }) as Cursor,
    getPreviousPageParam: ({ earlier }) => (earlier ? { before: earlier } : undefined),
    getNextPageParam: ({ later }) => (later ? { after: later } : undefined),
    select: flattened,
    // The news holds all that has come since, so it is never out of date. Leaving lets go of months of pages.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

  const news = useNews(({ messages }) => messages);
  const { data, hasNextPage } = query;
  const messages = useMemo(() => {
    if (!data || hasNextPage) return data ?? [];

    const shownHere = news.filter((message) => isShownIn(venue, message));
    return joined(data, shownHere);
  }, [data, hasNextPage, news, venue]);

  return { query, messages };
}

/** A channel shows the first message of each thread, and a thread all of its own. */
function isShownIn({ channel, thread }: Venue, message: Message): boolean {
  return !channel || message.thread === thread || message.id === thread;
}

function flattened({ pages }: { pages: Stretch[] }): Message[] {
  return pages.flatMap(({ messages }) => messages);
}

/** The news may start before what was read, or end before it. */
function joined(read: readonly Message[], news: readonly Message[]): Message[] {
  const ids = new Set(read.map(({ id }) => id));
  const start = read[0]?.at ?? "";
  const unread = news.slice(news.findLastIndex(({ id }) => ids.has(id)) + 1);

  return [...read, ...unread.filter(({ at }) => at >= start)];
}

async function read(venue: Venue, cursor: Cursor): Promise<Stretch> {
  if ("around" in cursor) return readAround(venue, cursor.around);

  const { channel, thread } = venue;
  const top = channel && !thread ? "true" : undefined;
  const { items, next } = await bodyOf(listMessages(venue, { ...cursor, thread, top, limit: PAGE }));
  return "after" in cursor ? { messages: items, later: next } : { messages: items, earlier: next };
}

async function readAround(venue: Venue, id: string): Promise<Stretch> {
  const [message, before, after] = await Promise.all([
    readMessage(venue, id),
    read(venue, { before: id }),
    read(venue, { after: id }),
  ]);
  return {
    messages: [...before.messages, message, ...after.messages],
    earlier: before.earlier,
    later: after.later,
  };
}
