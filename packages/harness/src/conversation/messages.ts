import { and, eq, sql } from "drizzle-orm";
import { newMessageId } from "../ids.ts";
import { messages, tasks } from "../schema.ts";
import { foldedOf } from "../searching.ts";
import type { TaskSummary } from "../tasks/task.ts";
import type { Change } from "./change.ts";

export interface ChatMessage {
  readonly id: string;
  /** `system` is the runtime itself: no model wrote it. */
  readonly from: "person" | "agent" | "system";
  /** In a channel, which person or agent. */
  readonly speaker?: Pick<Speaker, "id" | "name"> | undefined;
  readonly text: string;
  readonly attachments?: readonly string[] | undefined;
  /** The id of the message that began its thread, unless that is this one. */
  readonly thread?: string | undefined;
  /** In a channel, how many messages follow in the thread that it began. Live events leave it out. */
  readonly replies?: number | undefined;
  /** The task that it is about, such as the one that asks this question. */
  readonly task?: string | undefined;
  /** The id of the approval that this notice asks for. */
  readonly approval?: string | undefined;
  /** The id of the worklist item that this notice is about. */
  readonly item?: string | undefined;
  /** The id of the proposal that this notice asks the reader to decide. */
  readonly proposal?: string | undefined;
  /** The path in the web app that this notice points to. */
  readonly link?: string | undefined;
  /** The tasks that it started, if any, as they stand now. Live events leave them out. */
  readonly tasks?: readonly TaskSummary[] | undefined;
  /** The ref by which memory cites it. */
  readonly passage?: string | undefined;
  readonly at: string;
}

export interface Speaker {
  readonly id: string;
  readonly name: string;
  readonly timezone: string;
}

type NewRow = Omit<typeof messages.$inferInsert, "conversationId" | "folded" | "at">;

/** Words of the runtime's own. */
export type Notice = Pick<
  NewRow,
  "text" | "topic" | "thread" | "taskId" | "approval" | "item" | "proposal" | "link" | "passage"
>;

export type MessageRow = typeof messages.$inferSelect;

export type Posting = Pick<Change, "tx" | "now" | "emit"> & {
  readonly conversation: { readonly venueId: string };
};

/** Shows a message to the person. Resolves to undefined, having done nothing, if its id or its topic has been used. */
export async function post(change: Posting, message: NewRow): Promise<MessageRow | undefined> {
  const { taskId } = message;
  const conversationId = change.conversation.venueId;
  const threadOfTask = sql`(select ${tasks.thread} from ${tasks}
    where ${tasks.id} = ${taskId} and ${tasks.venueId} = ${conversationId})`;

  const [row] = await change.tx
    .insert(messages)
    .values({
      ...message,
      thread: taskId ? threadOfTask : message.thread,
      folded: foldedOf(message.text),
      conversationId,
      at: change.now,
    })
    .onConflictDoNothing()
    .returning();

  if (row) change.emit({ entry: { type: "message" }, messagePosition: row.position });
  return row;
}

/** The agent's own words, or its worker's. */
export async function say(change: Change, message: Omit<NewRow, "from" | "speaker">): Promise<void> {
  const { person, agent, parts } = change.conversation;
  if (person.kind !== "channel" || !agent.service) {
    await post(change, { ...message, from: "agent" });
    return;
  }

  const { name, timezone } = agent.service;
  const row = await post(change, { ...message, from: "agent", speaker: { id: agent.id, name, timezone } });
  if (row) await parts.office.onRemark(change, row);
}

/** Shows a notice just as it is. */
export function show(change: Posting, notice: Notice): Promise<MessageRow | undefined> {
  return post(change, { ...notice, id: newMessageId(), from: "system" });
}

/** Shows a notice, and gets it to the steward if only they can act on it. */
export async function tell(change: Change, text: string, about: Omit<Notice, "text"> = {}): Promise<void> {
  const { person, parts } = change.conversation;
  const notice = { ...about, text };

  await show(change, person.kind === "channel" ? { ...notice, approval: undefined } : notice);
  if (person.kind === "guest" || (person.kind === "channel" && about.approval))
    await parts.office.tellSteward(change, notice);
}

export async function isPosted(change: Change, id: string): Promise<boolean> {
  const mine = and(eq(messages.conversationId, change.conversation.venueId), eq(messages.id, id));
  return (await change.tx.$count(messages, mine)) > 0;
}

export function threadOf({ id, thread }: MessageRow): string {
  return thread ?? id;
}

export function chatMessageOf(row: MessageRow): ChatMessage {
  return {
    id: row.id,
    from: row.from,
    speaker: row.speaker ? { id: row.speaker.id, name: row.speaker.name } : undefined,
    text: row.text,
    attachments: row.attachments ?? undefined,
    thread: row.thread ?? undefined,
    task: row.taskId ?? undefined,
    approval: row.approval ?? undefined,
    item: row.item ?? undefined,
    proposal: row.proposal ?? undefined,
    link: row.link ?? undefined,
    passage: row.passage ?? undefined,
    at: row.at.toISOString(),
  };
}
