import type { Database } from "@retinue/store";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { isAmong } from "../among.ts";
import { type Posting, show } from "../conversation/messages.ts";
import { fileChanges, versionsSeen } from "../files/schema.ts";
import { withdrawApprovals } from "../permissions/approvals.ts";
import { detachFromLogs } from "../permissions/audit.ts";
import {
  conversations,
  dependencies,
  drawnOn,
  feedEntries,
  inbox,
  log,
  messages,
  results,
  sessions,
  tasks,
} from "../schema.ts";
import { hasNews } from "../session/inbox.ts";
import { nameOf } from "../tasks/task.ts";

// A conversation or a task that is erased whole leaves no row behind. Its runner must have been fenced out.

const STRANDED = "It never started, because the work that it was waiting for was erased.";

/** Resolves to how many messages went with them. */
export async function removeTasks(
  posting: Posting,
  personId: string,
  ids: readonly string[],
): Promise<number> {
  const { tx } = posting;

  await tx.delete(dependencies).where(isAmong(dependencies.taskId, ids));
  await strandDependants(posting, ids);
  await emptySessions(tx, ids);

  await tx.delete(feedEntries).where(isFeedOf(personId, ids));
  for (const table of [fileChanges, versionsSeen]) await tx.delete(table).where(isAmong(table.taskId, ids));
  await tx.delete(results).where(isAmong(results.taskId, ids));
  await tx.delete(tasks).where(isAmong(tasks.id, ids));
  await tx.delete(sessions).where(isAmong(sessions.id, ids));

  return removeMessages(tx, isAmong(messages.taskId, ids));
}

/** Their main sessions start again from nothing. Resolves to how many messages went. */
export async function emptyConversations(tx: Database, ids: readonly string[]): Promise<number> {
  await emptySessions(tx, ids);
  await tx
    .update(sessions)
    .set({ windowStart: 0, dueSince: null, halted: false, parkedOn: null, recoveries: 0, lastError: null })
    .where(isAmong(sessions.id, ids));

  return removeMessages(tx, isAmong(messages.conversationId, ids));
}

/** A task that was reopened by a message which is now erased has nothing to do, and nothing else would end it. */
export async function endIfUnasked(posting: Posting, id: string): Promise<void> {
  if (await hasNews(posting.tx, id)) return;

  const ended = await posting.tx
    .update(tasks)
    .set({ state: sql`case when ${tasks.result} is null then 'cancelled' else 'done' end` })
    .where(and(eq(tasks.id, id), eq(tasks.state, "queued")))
    .returning({ id: tasks.id });
  if (ended.length > 0) await strandDependants(posting, [id]);
}

/** A call that waits for approval may hold what was erased. Its worker is told that it did not run, and goes on. */
export async function withdrawFromErased(tx: Database, id: string): Promise<void> {
  if ((await withdrawApprovals(tx, [id])).length === 0) return;

  await tx
    .update(tasks)
    .set({ state: "running", waitingFor: null, reason: null, approval: null })
    .where(eq(tasks.id, id));
  await tx.update(sessions).set({ dueSince: sql`now()` }).where(eq(sessions.id, id));
}

/** The condition that an entry of the person's feed shows one of these tasks. */
export function isFeedOf(personId: string, taskIds: readonly string[]): SQL | undefined {
  return and(
    eq(feedEntries.personId, personId),
    isAmong(sql`${feedEntries.entry} -> 'task' ->> 'id'`, taskIds),
  );
}

async function emptySessions(tx: Database, ids: readonly string[]): Promise<void> {
  for (const table of [inbox, log, drawnOn]) await tx.delete(table).where(isAmong(table.sessionId, ids));
  await withdrawApprovals(tx, ids);
  await detachFromLogs(tx, ids);
}

/** A task's notices may be in its steward's conversation too. */
async function removeMessages(tx: Database, which: SQL): Promise<number> {
  const readers = tx
    .select({ id: conversations.personId })
    .from(messages)
    .innerJoin(conversations, eq(conversations.id, messages.conversationId))
    .where(which);
  const positions = tx.select({ position: messages.position }).from(messages).where(which);
  await tx
    .delete(feedEntries)
    .where(and(inArray(feedEntries.personId, readers), inArray(feedEntries.messagePosition, positions)));

  return (await tx.delete(messages).where(which).returning({ position: messages.position })).length;
}

/** What waits for a task that will never end fails, and so does what waits for that. A follow-up reopens it. */
async function strandDependants(posting: Posting, ids: readonly string[]): Promise<void> {
  const { tx } = posting;
  const waiting = await tx.delete(dependencies).where(isAmong(dependencies.afterId, ids)).returning();
  const stranded = waiting.map(({ taskId }) => taskId);
  if (stranded.length === 0) return;

  await tx.delete(dependencies).where(isAmong(dependencies.taskId, stranded));
  await tx.update(inbox).set({ wakes: false }).where(isAmong(inbox.sessionId, stranded));
  await tx.update(sessions).set({ held: false }).where(isAmong(sessions.id, stranded));
  const failed = await tx
    .update(tasks)
    .set({ state: "failed", waitingFor: null, reason: STRANDED })
    .where(isAmong(tasks.id, stranded))
    .returning();

  for (const task of failed)
    await show(posting, { text: `Task ${nameOf(task)} has failed. ${STRANDED}`, taskId: task.id });
  await strandDependants(posting, stranded);
}
