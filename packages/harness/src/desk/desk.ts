import { change } from "../conversation/change.ts";
import { type Conversation, conversationBetween } from "../conversation/conversation.ts";
import type { LiveEvent } from "../conversation/feed.ts";
import { follow } from "../conversation/following.ts";
import { existingMessage, listMessages, type MessageQuery, readMessage } from "../conversation/history.ts";
import type { ChatMessage, Speaker } from "../conversation/messages.ts";
import type { NewMessage } from "../conversation/new-message.ts";
import { HarnessError } from "../errors.ts";
import { type Cabinet, cabinetOf, checkedAttachments } from "../files/cabinet.ts";
import { type Changes, changesOf } from "../files/review.ts";
import type { Page, PageQuery } from "../page.ts";
import type { Parts } from "../parts.ts";
import { type Permissions, permissionsFor } from "../permissions/permissions.ts";
import type { Sleeper } from "../sleep/sleeper.ts";
import { listSteps } from "../steps/listing.ts";
import type { Step } from "../steps/step.ts";
import { listTasks, type TaskQuery } from "../tasks/finding.ts";
import { listResults, type TaskResult } from "../tasks/results.ts";
import { type Task, taskOf } from "../tasks/task.ts";
import { listThread, type TaskMessage } from "../tasks/thread.ts";
import { type Activity, activityOf } from "./activity.ts";
import { type CameToMind, cameToMind } from "./came-to-mind.ts";
import { type LatestWord, latestWords } from "./latest.ts";
import { type Reached, reachTask, readTask } from "./reach.ts";
import { receiveForTask, receiveMessage } from "./receiving.ts";
import { receiveCancel, receiveHold, receiveRetry, receiveStop } from "./steering.ts";

/** All that one person can see and do. What belongs to someone else is "not-found", like what doesn't exist. */
export interface Desk {
  /** Resolves to the message's id once it is stored. */
  send(agentId: string, message: NewMessage): Promise<string>;
  messages(agentId: string, query: MessageQuery): Promise<Page<ChatMessage>>;
  message(agentId: string, id: string): Promise<ChatMessage>;
  /** The last message of each of their conversations that has one, by the agent's id. */
  latestWords(): Promise<Map<string, LatestWord>>;
  /** What a guest and their agent have said, for the agent's owner. */
  guestMessages(guestId: string, query: PageQuery): Promise<Page<ChatMessage>>;
  /** The facts that the agent had before it when it wrote a reply. Any other message has none. */
  cameToMind(agentId: string, id: string): Promise<CameToMind[]>;
  activity(agentId: string): Promise<Activity>;
  /** Stops the agent's reply. Its workers carry on. */
  stop(agentId: string): Promise<void>;
  /** Pauses all of the person's tasks, or lets them go on. Their agent still answers. */
  hold(agentId: string, held: boolean): Promise<Activity>;
  /** Resolves, with the number of facts learned, once a new window has opened. */
  sleep(agentId: string): Promise<{ edges: number }>;

  tasks(query: TaskQuery): Promise<Page<Task>>;
  task(id: string): Promise<Task>;
  /** Every result that the task has had, of which `task` gives the latest. */
  results(id: string, query: PageQuery): Promise<Page<TaskResult>>;
  /** All that was said to its worker, and the worker's questions and results. */
  thread(id: string, query: PageQuery): Promise<Page<TaskMessage>>;
  /** All that its worker has read and done. */
  steps(id: string, query: PageQuery): Promise<Page<Step>>;
  /** A follow-up or an answer, straight to the worker. Resolves to the message's id once it is stored. */
  sendToTask(id: string, message: NewMessage): Promise<string>;
  cancel(id: string): Promise<Task>;
  /** Has a failed or cancelled task go on from where it was. Using the same `retryId` again is harmless. */
  retry(id: string, retryId?: string): Promise<Task>;

  /** What a task has done to files, and the way to undo it. */
  changes(taskId: string): Changes;
  readonly files: Cabinet;
  /** The files as a service agent's workers have them, in its conversation with the person or in one task. */
  filesOf(place: { readonly agent: string } | { readonly task: string }): Cabinet;
  readonly permissions: Permissions;

  /** From just after the event with the number `after`, or from now. Ends when `signal` aborts. */
  events(after: number | undefined, signal: AbortSignal): AsyncIterable<LiveEvent>;
}

export function deskOf(parts: Parts, sleeper: Sleeper, personId: string): Desk {
  const { db } = parts.store;
  const talkTo = (agentId: string): Promise<Conversation> => conversationBetween(parts, personId, agentId);
  const reach = (taskId: string): Promise<Reached> => reachTask(parts, personId, taskId);

  return {
    async send(agentId, message) {
      const conversation = await talkTo(agentId);
      const attachments = await checkedAttachments(conversation, message.attachments);
      return change(conversation, (change) => receiveMessage(change, { ...message, attachments }));
    },
    messages: async (agentId, query) => listMessages(await talkTo(agentId), query),
    message: async (agentId, id) => readMessage(await talkTo(agentId), id),
    latestWords: () => latestWords(db, personId),

    async guestMessages(guestId, query) {
      const party = await parts.directory.party(guestId, "me");
      const isOverseen = party?.person.kind === "guest" && (await parts.directory.oversees(personId, party));
      if (!isOverseen) throw new HarnessError("not-found", `No agent of yours has a guest "${guestId}".`);

      return listMessages(await conversationBetween(parts, guestId, "me"), query);
    },

    async cameToMind(agentId, id) {
      const conversation = await talkTo(agentId);
      return cameToMind(conversation, await existingMessage(conversation, id));
    },

    async hold(agentId, held) {
      const conversation = await talkTo(agentId);
      await change(conversation, (change) => receiveHold(change, held));
      return activityOf(conversation);
    },

    activity: async (agentId) => activityOf(await talkTo(agentId)),
    stop: async (agentId) => change(await talkTo(agentId), receiveStop),
    sleep: async (agentId) => sleeper.now(await talkTo(agentId)),

    tasks: (query) => listTasks(db, personId, query),
    task: (id) => readTask(parts, personId, id),
    results: async (id, query) => listResults(db, (await readTask(parts, personId, id)).id, query),
    thread: async (id, query) => listThread(db, (await readTask(parts, personId, id)).id, query),
    steps: async (id, query) => listSteps((await reach(id)).conversation, id, query),

    async sendToTask(id, message) {
      const { conversation } = await reach(id);
      if (conversation.person.kind === "guest" && conversation.person.id !== personId)
        throw new HarnessError(
          "forbidden",
          "This task is a guest's, and what it is sent counts as their words.",
        );

      const attachments = await checkedAttachments(conversation, message.attachments);
      const speaker = conversation.person.kind === "channel" ? speakerOf(await talkTo("me")) : undefined;
      return change(conversation, (change) =>
        receiveForTask(change, id, { ...message, attachments }, speaker),
      );
    },

    async cancel(id) {
      const { conversation } = await reach(id);
      return taskOf(await change(conversation, (change) => receiveCancel(change, id)));
    },

    async retry(id, retryId) {
      const { conversation } = await reach(id);
      return taskOf(await change(conversation, (change) => receiveRetry(change, id, retryId)));
    },

    changes: (taskId) => changesOf(() => reach(taskId)),
    files: cabinetOf(() => talkTo("me")),
    filesOf: (place) =>
      cabinetOf(async () => ("task" in place ? (await reach(place.task)).conversation : talkTo(place.agent))),
    permissions: permissionsFor(parts, personId, talkTo),

    events: (after, signal) => follow(parts.store, personId, after, signal),
  };
}

function speakerOf({ person: { id, name, timezone } }: Conversation): Speaker {
  return { id, name, timezone };
}
