import { eq } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { recordInstruction } from "../conversation/passages.ts";
import { newTaskId } from "../ids.ts";
import { withdrawApprovals } from "../permissions/approvals.ts";
import { sessions, tasks } from "../schema.ts";
import { foldedOf } from "../searching.ts";
import { deliver, restoreSetAside } from "../session/inbox.ts";
import type { FollowUp, PersonMessage } from "../session/input.ts";
import type { Turn } from "../window/turn.ts";
import { startAfter } from "./dependencies.ts";
import { requestFor } from "./request.ts";
import { retried } from "./retry.prompt.ts";
import { move, showTask } from "./states.ts";
import { isOpen, type TaskRow, taskRef } from "./task.ts";

export interface Order {
  readonly title: string;
  readonly brief: string;
  /** The main session's, in which the order is given. */
  readonly turn: Turn;
  /** The tasks that have to be done first. */
  readonly after: readonly TaskRow[];
}

/** Makes a task and its worker, and puts the task into the graph, tied to the request that it answers. */
export async function dispatch(change: Change, { title, brief, turn, after }: Order): Promise<TaskRow> {
  const { tx, conversation, now } = change;
  const request = await requestFor(change, `${title} ${brief}`, turn);
  const waits = after.length > 0;

  const id = await newWorker(change, waits);
  const [task] = await tx
    .insert(tasks)
    .values({
      id,
      conversationId: conversation.id,
      venueId: conversation.venueId,
      personId: conversation.person.id,
      serviceAgentId: conversation.agent.service && conversation.agent.id,
      thread: turn.thread,
      title,
      folded: foldedOf(title),
      request: request?.id,
      files: [],
      createdAt: now,
      updatedAt: now,
      ...(waits
        ? { state: "waiting", waitingFor: "tasks", reason: startsAfter(after) }
        : { state: "queued" }),
    })
    .returning();
  if (!task) throw new Error("An insert returned no row.");
  showTask(change, task);

  const passage = await recordInstruction(change, id, brief);
  await conversation.memory.record(tx, [
    { op: "node", ref: taskRef(id), name: title },
    {
      op: "relate",
      from: "me",
      kind: "asked-for",
      to: taskRef(id),
      text: `${conversation.person.name} asked for "${title}", which is task ${id}`,
      sources: request?.passage ? [request.passage, passage] : [passage],
    },
  ]);

  const words = turn.words.map(({ text }) => text);
  await deliver(change, id, { kind: "brief", title, text: brief, words });
  if (waits) await startAfter(change, id, after);
  return task;
}

/**
 * Passes more to a task's worker. That reopens the task if it had ended, answers it if it had asked, and withdraws
 * a call that waits for approval, which it may well change.
 */
export async function followUp(
  change: Change,
  task: TaskRow,
  input: FollowUp | PersonMessage,
  key?: string,
): Promise<void> {
  const waitsForPerson = task.waitingFor === "answer" || task.waitingFor === "approval";
  if (!isOpen(task) || waitsForPerson) await move(change, task.id, { state: "queued" });
  if (task.approval) await withdrawApprovals(change.tx, [task.id]);

  // One that was cancelled by a dismissal may never have read its brief.
  if (task.state === "cancelled") await restoreSetAside(change.tx, task.id);

  await deliver(change, task.id, input, key);
}

/**
 * Has a task's next report answered in the thread that now asks for it, unless its own still waits for one. Resolves
 * to false if it stays there. A word in plain chat moves nothing.
 */
export async function moveToThread(
  { tx }: Change,
  task: TaskRow,
  thread: string | undefined,
): Promise<boolean> {
  if (thread === undefined || thread === task.thread) return true;
  if (isOpen(task) && task.thread !== null) return false;

  await tx.update(tasks).set({ thread }).where(eq(tasks.id, task.id));
  return true;
}

/** Has the worker of a failed or cancelled task go on from where it was, with nobody's new words. */
export async function retry(change: Change, task: TaskRow, key?: string): Promise<void> {
  await move(change, task.id, { state: "queued" });
  await restoreSetAside(change.tx, task.id);
  await deliver(change, task.id, { kind: "notice", text: retried(task), isRetry: true }, key);
}

async function newWorker(change: Change, held: boolean): Promise<string> {
  const [session] = await change.tx
    .insert(sessions)
    .values({ id: newTaskId(), conversationId: change.conversation.id, role: "worker", held })
    .onConflictDoNothing()
    .returning({ id: sessions.id });

  return session?.id ?? newWorker(change, held);
}

function startsAfter(others: readonly TaskRow[]): string {
  return `It starts after ${others.map(({ id }) => id).join(" and ")}.`;
}
