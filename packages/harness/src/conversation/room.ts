import { and, count, eq, gt, sql, sum } from "drizzle-orm";
import { HarnessError } from "../errors.ts";
import { inbox, sessions, tasks } from "../schema.ts";
import { countUnread } from "../session/inbox.ts";
import { whileOpen } from "../tasks/states.ts";
import { isOpen, type TaskRow } from "../tasks/task.ts";
import type { Change } from "./change.ts";

// Whether a conversation has room for more. Each check comes before anything is written, and after a resend has been
// recognised. What the runtime itself delivers, such as a report, is never refused.

/** Explained in docs/limits.md. */
export const guestDay = { messages: 1000, bytes: 16 * 1024 ** 2 } as const;

const DAY_MS = 86_400_000;

/** Throws unless the person may say this to the session. */
export async function checkRoomToSay(change: Change, sessionId: string, text: string): Promise<void> {
  if (change.conversation.person.kind === "guest") await checkGuestsDay(change, text);
  if (!(await isInboxFull(change, sessionId))) return;

  const { unreadInputs } = change.conversation.parts.settings;
  throw new HarnessError(
    "over-limit",
    `${unreadInputs} earlier inputs are still unread here, which is the limit. They are all kept. ` +
      "This message was not stored: send it again once they have been read.",
  );
}

/** Throws unless the task is open already, or there is room for it to be. */
export async function checkRoomToReopen(change: Change, task: TaskRow): Promise<void> {
  if (isOpen(task) || !(await isFullOfTasks(change))) return;

  throw new HarnessError("over-limit", `Task ${task.id} was not reopened. ${taskLimitOf(change)}`);
}

export async function isInboxFull({ tx, conversation }: Change, sessionId: string): Promise<boolean> {
  return (await countUnread(tx, sessionId)) >= conversation.parts.settings.unreadInputs;
}

/** It counts over all of a person's conversations and holds the lock of one, so two at once can each add their last. */
export async function isFullOfTasks({ tx, conversation }: Change): Promise<boolean> {
  const open = await tx.$count(tasks, and(eq(tasks.personId, conversation.person.id), whileOpen));
  return open >= conversation.parts.settings.openTasks;
}

export function taskLimitOf({ conversation }: Change): string {
  const { openTasks } = conversation.parts.settings;
  return `The limit of ${openTasks} open tasks has been reached. Let some finish, or cancel some, and ask again.`;
}

/** A guest's budget doesn't bound what they store, since a message that they stop is read at no cost. */
async function checkGuestsDay({ tx, conversation, now }: Change, text: string): Promise<void> {
  const [sent = { messages: 0, bytes: 0 }] = await tx
    .select({ messages: count(), bytes: sum(sql`octet_length(${inbox.input}::text)`).mapWith(Number) })
    .from(inbox)
    .innerJoin(sessions, eq(sessions.id, inbox.sessionId))
    .where(
      and(
        eq(sessions.conversationId, conversation.id),
        eq(inbox.kind, "message"),
        gt(inbox.at, new Date(now.getTime() - DAY_MS)),
      ),
    );
  if (sent.messages < guestDay.messages && sent.bytes + Buffer.byteLength(text) <= guestDay.bytes) return;

  throw new HarnessError(
    "over-limit",
    `You can send ${guestDay.messages} messages, of ${guestDay.bytes / 1024 ** 2} MiB together, in 24 hours. ` +
      "This one was not stored: send it again later.",
  );
}
