import { type Conversation, conversationById } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import type { Parts } from "../parts.ts";
import { taskById } from "../tasks/finding.ts";
import { type Task, type TaskRow, taskOf } from "../tasks/task.ts";

// A person reaches their own tasks, and those of a channel or a guest that they oversee. Any other is "not-found".

export interface Reached {
  readonly conversation: Conversation;
  readonly task: TaskRow;
}

export async function reachTask(parts: Parts, personId: string, id: string): Promise<Reached> {
  const task = await taskById(parts.store.db, id);

  if (task) {
    const conversation = await conversationById(parts, task.conversationId);
    const mayReach = task.personId === personId || (await parts.directory.oversees(personId, conversation));
    if (mayReach) return { conversation, task };
  }
  throw new HarnessError("not-found", `You have no task "${id}".`);
}

/** Their own takes one query, since it needs no conversation. Any other says whom it is for. */
export async function readTask(parts: Parts, personId: string, id: string): Promise<Task> {
  const found = await taskById(parts.store.db, id);
  if (found?.personId === personId) return taskOf(found);

  const { conversation, task } = await reachTask(parts, personId, id);
  const { kind, name } = conversation.person;
  const whose = kind === "channel" ? { channel: name.replace(/^#/, "") } : { guest: name };
  return { ...taskOf(task), ...whose };
}
