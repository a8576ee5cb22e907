import { and, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { tasks } from "../schema.ts";
import { isOpen, summaryOf, type TaskRow } from "./task.ts";

type Standing = Pick<TaskRow, "state"> &
  Partial<Pick<TaskRow, "waitingFor" | "reason" | "question" | "approval" | "result">>;

/** In literals, so that a prepared statement can use the partial index. */
export const whileOpen: SQL = sql`${tasks.state} in ('queued', 'running', 'waiting')`;

export const whileParked: SQL = inArray(tasks.waitingFor, ["provider", "budget"]);

/** What a runner may move a task on from. A cancel that came first has taken it out of these, and so wins. */
export const whileWorking: SQL | undefined = or(eq(tasks.state, "running"), whileParked);

/** Moves a task to a new state, and shows that to the person. Undefined, with nothing done, unless `condition` holds. */
export async function move(
  change: Change,
  id: string,
  standing: Standing,
  condition?: SQL,
): Promise<TaskRow | undefined> {
  const [row] = await change.tx
    .update(tasks)
    .set({
      waitingFor: null,
      reason: null,
      question: null,
      approval: null,
      ...standing,
      updatedAt: change.now,
    })
    .where(and(eq(tasks.id, id), condition))
    .returning();

  if (!row) return undefined;

  showTask(change, row);
  change.afterCommit(() => noteMove(change, row));
  return row;
}

function noteMove({ conversation, now, trace }: Change, row: TaskRow): void {
  const { observer } = conversation.parts;
  const { id: task, state, waitingFor, createdAt } = row;

  if (waitingFor) observer.note({ kind: "task-waits", task, waitingFor }, trace);
  if (!isOpen(row))
    observer.note({ kind: "task-ended", task, state, ms: now.getTime() - createdAt.getTime() }, trace);
}

export function showTask(change: Change, row: TaskRow): void {
  change.emit({ entry: { type: "task", task: summaryOf(row) } });
}
