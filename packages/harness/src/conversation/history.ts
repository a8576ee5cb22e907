import { and, count, eq, isNull, or } from "drizzle-orm";
import { isAmong } from "../among.ts";
import { HarnessError } from "../errors.ts";
import { isBackwards, type Page, type PageQuery, pageOf } from "../page.ts";
import { messages } from "../schema.ts";
import { holdsWords } from "../searching.ts";
import { tasksStartedBy } from "../tasks/finding.ts";
import type { Conversation } from "./conversation.ts";
import { type ChatMessage, chatMessageOf, type MessageRow } from "./messages.ts";
import { scanMessages } from "./scanning.ts";

export interface MessageQuery extends PageQuery {
  /** Words that a message has to hold, all of them. */
  readonly search?: string | undefined;
  /** The ref by which memory cites it. */
  readonly passage?: string | undefined;
  /** Only the message with this id, and the rest of the thread that it began. */
  readonly thread?: string | undefined;
  /** Only those that are no reply in a thread. */
  readonly top?: boolean | undefined;
}

export async function listMessages(
  conversation: Conversation,
  query: MessageQuery,
): Promise<Page<ChatMessage>> {
  const { db } = conversation.parts.store;
  const { search = "", passage, thread, top } = query;
  const matching = holdsWords(search, messages.text, messages.folded);
  const listed = and(
    eq(messages.conversationId, conversation.venueId),
    passage === undefined ? undefined : eq(messages.passage, passage),
    thread === undefined ? undefined : or(eq(messages.thread, thread), eq(messages.id, thread)),
    top ? isNull(messages.thread) : undefined,
  );

  const { items, next } = await pageOf(
    {
      position: messages.position,
      positionOf: async (id) => (await findMessage(conversation, id))?.position,

      select(bounds, order, limit) {
        const among = and(listed, ...bounds);
        if (matching)
          return scanMessages(db, { among, matching, order, limit, isBackwards: isBackwards(query) });

        return db.select().from(messages).where(among).orderBy(order).limit(limit);
      },
    },
    query,
  );

  return { items: items.map(await withSequels(conversation, items)), next };
}

export async function readMessage(conversation: Conversation, id: string): Promise<ChatMessage> {
  const row = await existingMessage(conversation, id);
  return (await withSequels(conversation, [row]))(row);
}

export async function existingMessage(conversation: Conversation, id: string): Promise<MessageRow> {
  const row = await findMessage(conversation, id);
  if (row) return row;

  throw new HarnessError("not-found", `There is no message "${id}" in this conversation.`);
}

async function findMessage(conversation: Conversation, id: string): Promise<MessageRow | undefined> {
  const [row] = await conversation.parts.store.db
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, conversation.venueId), eq(messages.id, id)));
  return row;
}

/** Reads the tasks and the replies of all of `rows` at once. */
async function withSequels(
  conversation: Conversation,
  rows: readonly MessageRow[],
): Promise<(row: MessageRow) => ChatMessage> {
  const ids = rows.map((row) => row.id);
  const started = await tasksStartedBy(conversation.parts.store.db, conversation.venueId, ids);
  const replies = conversation.person.kind === "channel" ? await countReplies(conversation, ids) : undefined;

  return (row) => ({ ...chatMessageOf(row), tasks: started.get(row.id), replies: replies?.get(row.id) });
}

async function countReplies(
  { venueId, parts }: Conversation,
  ids: string[],
): Promise<Map<string | null, number>> {
  const counted = await parts.store.db
    .select({ thread: messages.thread, replies: count() })
    .from(messages)
    .where(and(eq(messages.conversationId, venueId), isAmong(messages.thread, ids)))
    .groupBy(messages.thread);

  return new Map(counted.map(({ thread, replies }) => [thread, replies]));
}
