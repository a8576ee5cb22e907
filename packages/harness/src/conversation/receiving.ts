import { and, eq, isNotNull, or } from "drizzle-orm";
import { HarnessError } from "../errors.ts";
import { oneLine } from "../excerpt.ts";
import { newMessageId } from "../ids.ts";
import { STOPPED } from "../main/main.prompt.ts";
import { sessions, tasks } from "../schema.ts";
import { halt } from "../session/halt.ts";
import { deliver, findByKey, notifyMain } from "../session/inbox.ts";
import { followUp } from "../tasks/dispatch.ts";
import { cancel } from "../tasks/endings.ts";
import { findTask } from "../tasks/finding.ts";
import { nameOf, type TaskRow } from "../tasks/task.ts";
import type { Change } from "./change.ts";
import { isPosted, post } from "./messages.ts";
import { recordSaying } from "./passages.ts";

// What a person can do to a conversation. Each is stored, in the caller's change, before anything is woken.

export interface NewMessage {
  readonly text: string;
  /** The sender's own id for it. Sending the same id again is harmless. */
  readonly id?: string | undefined;
}

export const MAX_MESSAGE_BYTES: number = 2 * 1024 * 1024;

const MESSAGE_ID = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

export async function receiveMessage(
  change: Change,
  { text, id = newMessageId() }: NewMessage,
): Promise<string> {
  const main = change.conversation.id;
  check(text, id);
  if (await isResend(change, main, id, text)) return id;
  if (await isPosted(change, id)) throw takenId(id);

  const passage = await recordSaying(change, { by: "person", text });
  await post(change, { id, from: "person", text, passage });
  await deliver(change, main, { kind: "message", id, text, passage }, id);
  return id;
}

export async function receiveForTask(
  change: Change,
  taskId: string,
  { text, id = newMessageId() }: NewMessage,
): Promise<string> {
  check(text, id);
  if (await isResend(change, taskId, id, text)) return id;

  const task = await existing(change, taskId);
  const passage = await recordSaying(change, { by: "person", text, task: taskId });
  await followUp(change, task, { kind: "message", id, text, passage }, id);
  await notifyMain(change, `The person wrote straight to task ${nameOf(task)}: ${oneLine(text, 160)}`);
  return id;
}

/** Cancelling a task that has ended changes nothing. */
export async function receiveCancel(change: Change, taskId: string): Promise<TaskRow> {
  const cancelled = await cancel(change, taskId);
  if (cancelled) await notifyMain(change, `The person cancelled task ${nameOf(cancelled)}.`);

  return cancelled ?? existing(change, taskId);
}

/** Stops the main session's reply, if it is working on one. */
export async function receiveStop(change: Change): Promise<void> {
  const main = change.conversation.id;
  const isBusy = or(isNotNull(sessions.dueSince), isNotNull(sessions.parkedOn));

  if ((await change.tx.$count(sessions, and(eq(sessions.id, main), isBusy))) > 0)
    await halt(change, main, STOPPED);
}

function check(text: string, id: string): void {
  if (text.trim() === "") throw new HarnessError("invalid", "The message is empty.");
  if (!MESSAGE_ID.test(id)) {
    throw new HarnessError("invalid", "A message's id has 1 to 200 characters, and no control characters.");
  }

  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_MESSAGE_BYTES) {
    throw new HarnessError(
      "too-large",
      `The message has ${bytes} bytes, and the limit is ${MAX_MESSAGE_BYTES} (2 MiB). Put the text in a file ` +
        "in your space, and name the file instead.",
    );
  }
}

async function isResend(change: Change, sessionId: string, id: string, text: string): Promise<boolean> {
  const earlier = await findByKey(change.tx, sessionId, id);
  if (!earlier) return false;
  if (earlier.kind === "message" && earlier.text === text) return true;

  throw takenId(id);
}

function takenId(id: string): HarnessError {
  return new HarnessError("conflict", `The id "${id}" belongs to another message. Give this one a new id.`);
}

async function existing(change: Change, taskId: string): Promise<TaskRow> {
  const task = await findTask(change.tx, eq(tasks.id, taskId));
  if (!task) throw new Error(`Task ${taskId} has vanished.`);
  return task;
}
