import type { Change } from "../conversation/change.ts";
import { isPosted, post, type Speaker, tell } from "../conversation/messages.ts";
import { asStored, type NewMessage, type Said, takenId } from "../conversation/new-message.ts";
import { recordSaying } from "../conversation/passages.ts";
import { checkRoomToReopen, checkRoomToSay } from "../conversation/room.ts";
import { oneLine } from "../excerpt.ts";
import { newMessageId } from "../ids.ts";
import { deliver, findByKey, notifyMain } from "../session/inbox.ts";
import { pausedSince } from "../session/pause.ts";
import { followUp } from "../tasks/dispatch.ts";
import { existingTask } from "../tasks/finding.ts";
import { nameOf } from "../tasks/task.ts";
import { withAttachments } from "../window/elements.prompt.ts";

// What a person writes. It is stored, in the caller's change, before anything is woken.

const PAUSED =
  "An administrator has paused all work. What you write is kept, and is read once they resume it.";

export async function receiveMessage(change: Change, message: NewMessage): Promise<string> {
  const main = change.conversation.id;
  const said = await asStored(change, message);
  const { id } = said;
  if (await isResend(change, main, said)) return id;
  if (await isPosted(change, id)) throw takenId(id);
  await checkRoomToSay(change, main, said.text);

  const passage = await recordSaying(change, { by: "person", text: withAttachments(said) });
  await post(change, { ...said, from: "person", passage });
  await deliver(change, main, { kind: "message", ...said, passage }, id);
  await tellIfPaused(change);
  return id;
}

/** In a channel it has a `speaker`, and shows in the task's thread like anything else that is said there. */
export async function receiveForTask(
  change: Change,
  taskId: string,
  message: NewMessage,
  speaker?: Speaker,
): Promise<string> {
  const given = await asStored(change, message);
  const said = speaker ? { ...given, id: `${speaker.id}-${given.id}` } : given;
  if (await isResend(change, taskId, said)) return said.id;

  const task = await existingTask(change.tx, taskId);
  await checkRoomToReopen(change, task);
  await checkRoomToSay(change, taskId, said.text);

  const text = withAttachments(said);
  const passage = await recordSaying(change, { by: "person", speaker: speaker?.name, text, task: taskId });
  if (speaker) await post(change, { ...said, id: newMessageId(), from: "person", speaker, taskId, passage });

  await followUp(change, task, { kind: "message", ...said, passage }, said.id);
  await notifyMain(
    change,
    `${speaker?.name ?? "The person"} wrote straight to task ${nameOf(task)}: ${oneLine(text, 160)}`,
  );
  await tellIfPaused(change);
  return said.id;
}

export async function tellIfPaused(change: Change): Promise<void> {
  const since = await pausedSince(change.tx);
  if (since) await tell(change, PAUSED, { topic: `paused:${since.getTime()}` });
}

async function isResend(change: Change, sessionId: string, said: Said): Promise<boolean> {
  const earlier = await findByKey(change.tx, sessionId, said.id);
  if (!earlier) return false;
  if (earlier.kind === "message" && withAttachments(earlier) === withAttachments(said)) return true;

  throw takenId(said.id);
}
