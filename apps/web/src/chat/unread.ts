import { useEffect } from "react";
import { create } from "zustand";
import { http } from "../api/client.ts";
import { useWholeList } from "../api/pages.ts";
import { useMe } from "../api/standing.ts";
import type { Chat } from "../api/types.ts";
import { keep, kept, onKeptElsewhere } from "../device/kept.ts";
import { useNews } from "../live/news.ts";

/** By an agent's id, the time of the last of its messages that has been in view on this device. */
type Seen = Readonly<Record<string, string>>;

/** Empty until something is seen after the app has opened. */
const useSeen = create<{ seen?: Seen }>(() => ({}));

/** The person's conversations with service agents. Live events keep it fresh. */
export function useChats(): (Chat & { isUnread: boolean })[] {
  const key = keyOf(useMe().id);
  const seen = useSeen((state) => state.seen) ?? kept<Seen>(key) ?? {};
  const { data = [] } = useWholeList({
    key: ["/v1/chats"],
    read: (query) => http.GET("/v1/chats", { params: { query } }),
    staleTime: Number.POSITIVE_INFINITY,
  });

  useEffect(() => onKeptElsewhere(key, () => useSeen.setState({ seen: kept(key) })), [key]);

  return data.map((chat) => ({
    ...chat,
    isUnread: chat.last.from !== "person" && chat.last.at > (seen[chat.id] ?? ""),
  }));
}

/** Counts the conversation on the screen as read, whenever this tab is in view. */
export function useReading(chat: Chat | undefined): void {
  const key = keyOf(useMe().id);
  const agent = chat?.id;
  const heard = useNews(({ messages }) => messages.at(-1)?.at ?? "");
  const at = chat && chat.last.at > heard ? chat.last.at : heard;

  useEffect(() => {
    function read(): void {
      if (!agent || document.hidden) return;

      const seen = { ...kept<Seen>(key), [agent]: at };
      keep(key, seen);
      useSeen.setState({ seen });
    }

    read();
    document.addEventListener("visibilitychange", read);
    return () => document.removeEventListener("visibilitychange", read);
  }, [key, agent, at]);
}

function keyOf(person: string): string {
  return `${person}/seen`;
}
