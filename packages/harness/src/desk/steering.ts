import type { Change } from "../conversation/change.ts";
import { checkId, takenId } from "../conversation/new-message.ts";
import { checkRoomToReopen } from "../conversation/room.ts";
import { HarnessError } from "../errors.ts";
import { STOPPED, TASKS_PAUSED, TASKS_RESUMED } from "../main/main.prompt.ts";
import { halt } from "../session/halt.ts";
import { findByKey, isBusy, notifyMain } from "../session/inbox.ts";
import { pauseWorkers } from "../session/pause.ts";
import { retry } from "../tasks/dispatch.ts";
import { cancel } from "../tasks/endings.ts";
import { existingTask } from "../tasks/finding.ts";
import { nameOf, type TaskRow } from "../tasks/task.ts";
import { tellIfPaused } from "./receiving.ts";

// What a person can do to a conversation's work, beside writing to it.

/** Cancelling a task that has ended changes nothing. */
export async function receiveCancel(change: Change, taskId: string): Promise<TaskRow> {
  const cancelled = await cancel(change, taskId);
  if (cancelled) await notifyMain(change, `The person cancelled task ${nameOf(cancelled)}.`);

  return cancelled ?? existingTask(change.tx, taskId);
}

/** Has a failed or cancelled task go on. Sending the same `id` again is harmless. */
export async function receiveRetry(change: Change, taskId: string, id?: string): Promise<TaskRow> {
  const task = await existingTask(change.tx, taskId);

  if (id !== undefined) {
    checkId(id);
    const earlier = await findByKey(change.tx, taskId, id);
    if (earlier?.kind === "notice") return task;
    if (earlier) throw takenId(id);
  }

  if (task.state !== "failed" && task.state !== "cancelled") {
    throw new HarnessError(
      "conflict",
      `Task ${taskId} is ${task.state}, and only a failed or cancelled task can be retried. Send it a follow-up.`,
    );
  }

  await checkRoomToReopen(change, task);
  await retry(change, task, id);
  await notifyMain(change, `The person retried task ${nameOf(task)}, which goes on from where it was.`);
  await tellIfPaused(change);
  return existingTask(change.tx, taskId);
}

/** Pauses all of the person's tasks, or lets them go on. Doing either again changes nothing. */
export async function receiveHold(change: Change, held: boolean): Promise<void> {
  if (!(await pauseWorkers(change, held))) return;

  await notifyMain(change, held ? TASKS_PAUSED : TASKS_RESUMED);
  change.emit({ entry: { type: "hold", held } });
}

/** Stops the main session's reply, if it is working on one. */
export async function receiveStop(change: Change): Promise<void> {
  if (await isBusy(change)) await halt(change, change.conversation.id, STOPPED);
}
