import type { Database } from "@retinue/store";
import { and, arrayContains, asc, desc, eq, gt, inArray, isNotNull, or, type SQL, sql } from "drizzle-orm";
import { isAmong } from "../among.ts";
import type { Change } from "../conversation/change.ts";
import { type MessageRow, threadOf } from "../conversation/messages.ts";
import { oneLine } from "../excerpt.ts";
import { conversations, messages } from "../schema.ts";
import { deliver, notifyMain } from "../session/inbox.ts";
import type { Remark } from "../session/input.ts";
import { earlierRemarks } from "./channel.prompt.ts";

/** Of the messages that don't call on an agent, it is shown so many of the latest. The rest can be recalled. */
const MOST_OVERHEARD = 30;

const TOPIC_CHARACTERS = 120;

/**
 * Puts what is past an agent's watermark into its inbox, and moves the watermark. The channel's messages are
 * numbered under the lock that this change holds, so none can turn up behind it later.
 */
export async function takeInRemarks(change: Change): Promise<void> {
  const { tx, conversation } = change;
  const unread = await isUnread(change);
  const overheard = tx
    .select({ position: messages.position })
    .from(messages)
    .where(unread)
    .orderBy(desc(messages.position))
    .limit(MOST_OVERHEARD);
  const taken = await tx
    .select()
    .from(messages)
    .where(
      and(
        unread,
        or(arrayContains(messages.addressed, [conversation.agent.id]), inArray(messages.position, overheard)),
      ),
    )
    .orderBy(asc(messages.position));

  const last = taken.at(-1);
  if (!last) return;

  const passedOver = (await tx.$count(messages, unread)) - taken.length;
  if (passedOver > 0) await notifyMain(change, earlierRemarks(passedOver));

  const topics = await topicsOf(tx, taken);
  for (const row of taken) await deliver(change, conversation.id, remarkOf(change, row, topics));
  await tx
    .update(conversations)
    .set({ watermark: last.position })
    .where(eq(conversations.id, conversation.id));
}

/** Whether a person has written past the agent's watermark. Agents alone could keep each other reading for good. */
export async function hasUnreadRemarks(change: Change): Promise<boolean> {
  const found = await change.tx
    .select({ position: messages.position })
    .from(messages)
    .where(and(await isUnread(change), eq(messages.from, "person")))
    .limit(1);
  return found.length > 0;
}

/** Notices have no speaker, and what was erased has no passage. */
async function isUnread({ tx, conversation }: Change): Promise<SQL | undefined> {
  const [own] = await tx.select().from(conversations).where(eq(conversations.id, conversation.id));

  return and(
    eq(messages.conversationId, conversation.venueId),
    gt(messages.position, own?.watermark ?? 0),
    isNotNull(messages.passage),
    sql`${messages.speaker} ->> 'id' <> ${conversation.agent.id}`,
  );
}

/** How each of their threads began, which the agent's window may have lost long ago. */
async function topicsOf(db: Database, rows: readonly MessageRow[]): Promise<Map<string | null, string>> {
  const threads = rows.flatMap(({ thread }) => thread ?? []);
  const roots = await db
    .select({ id: messages.id, text: messages.text })
    .from(messages)
    .where(and(eq(messages.conversationId, rows[0]?.conversationId ?? ""), isAmong(messages.id, threads)));

  return new Map(roots.map(({ id, text }) => [id, oneLine(text, TOPIC_CHARACTERS)]));
}

function remarkOf({ conversation }: Change, row: MessageRow, topics: Map<string | null, string>): Remark {
  const { id, text, passage, speaker, from, addressed, attachments } = row;
  if (!passage || !speaker) throw new Error(`Message ${id} was said by nobody.`);

  return {
    kind: "remark",
    id,
    text,
    passage,
    speaker,
    attachments: attachments ?? undefined,
    at: row.at.toISOString(),
    isPersons: from === "person",
    isAddressed: addressed?.includes(conversation.agent.id) ?? false,
    thread: threadOf(row),
    topic: topics.get(row.thread),
  };
}
