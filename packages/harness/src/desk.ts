import { eq } from "drizzle-orm";
import { type Spending, type SpendingQuery, spendingOf } from "./calling/usage.ts";
import { type Activity, activityOf } from "./conversation/activity.ts";
import { type Change, change } from "./conversation/change.ts";
import { type Conversation, conversationBetween, conversationById } from "./conversation/conversation.ts";
import { follow, type LiveEvent } from "./conversation/feed.ts";
import { type ChatMessage, listMessages } from "./conversation/messages.ts";
import {
  type NewMessage,
  receiveCancel,
  receiveForTask,
  receiveMessage,
  receiveStop,
} from "./conversation/receiving.ts";
import { HarnessError } from "./errors.ts";
import type { Page, PageQuery } from "./page.ts";
import type { Parts } from "./parts.ts";
import { tasks } from "./schema.ts";
import type { Sleeper } from "./sleep/sleeper.ts";
import { findTask, listTasks, type TaskQuery } from "./tasks/finding.ts";
import { listResults, type TaskResult } from "./tasks/results.ts";
import { type Task, type TaskRow, taskOf } from "./tasks/task.ts";

/** All that one person can see and do. What belongs to someone else is "not-found", like what doesn't exist. */
export interface Desk {
  /** Resolves to the message's id once it is stored. */
  send(agentId: string, message: NewMessage): Promise<string>;
  messages(agentId: string, query: PageQuery): Promise<Page<ChatMessage>>;
  activity(agentId: string): Promise<Activity>;
  /** Stops the agent's reply. Its workers carry on. */
  stop(agentId: string): Promise<void>;
  /** Resolves, with the number of facts learned, once a new window has opened. */
  sleep(agentId: string): Promise<{ edges: number }>;

  tasks(query: TaskQuery): Promise<Page<Task>>;
  task(id: string): Promise<Task>;
  /** Every result that the task has had, of which `task` gives the latest. */
  results(id: string, query: PageQuery): Promise<Page<TaskResult>>;
  /** A follow-up or an answer, straight to the worker. Resolves to the message's id once it is stored. */
  sendToTask(id: string, message: NewMessage): Promise<string>;
  cancel(id: string): Promise<Task>;

  spending(query?: SpendingQuery): Promise<Spending>;
  /** From just after the event with the number `after`, or from now. Ends when `signal` aborts. */
  events(after: number | undefined, signal: AbortSignal): AsyncIterable<LiveEvent>;
}

export function deskOf(parts: Parts, sleeper: Sleeper, personId: string): Desk {
  const { db } = parts.store;
  const talkTo = (agentId: string): Promise<Conversation> => conversationBetween(parts, personId, agentId);

  async function ownTask(id: string): Promise<TaskRow> {
    const task = await findTask(db, eq(tasks.personId, personId), eq(tasks.id, id));
    if (task) return task;

    throw new HarnessError("not-found", `You have no task "${id}".`);
  }

  async function changeTask<T>(id: string, work: (change: Change) => Promise<T>): Promise<T> {
    const { conversationId } = await ownTask(id);
    return change(await conversationById(parts, conversationId), work);
  }

  return {
    send: async (agentId, message) =>
      change(await talkTo(agentId), (change) => receiveMessage(change, message)),
    messages: async (agentId, query) => listMessages(await talkTo(agentId), query),
    activity: async (agentId) => activityOf(await talkTo(agentId)),
    stop: async (agentId) => change(await talkTo(agentId), receiveStop),
    sleep: async (agentId) => sleeper.now(await talkTo(agentId)),

    tasks: (query) => listTasks(db, personId, query),
    task: async (id) => taskOf(await ownTask(id)),
    results: async (id, query) => listResults(db, (await ownTask(id)).id, query),
    sendToTask: (id, message) => changeTask(id, (change) => receiveForTask(change, id, message)),
    cancel: async (id) => taskOf(await changeTask(id, (change) => receiveCancel(change, id))),

    spending: (query = {}) => spendingOf(db, personId, query),
    events: (after, signal) => follow(parts.store, personId, after, signal),
  };
}
