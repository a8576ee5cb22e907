import { and, eq } from "drizzle-orm";
import { type Change, change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { LiveEvent } from "../conversation/feed.ts";
import { follow } from "../conversation/following.ts";
import { existingMessage, listMessages, type MessageQuery, readMessage } from "../conversation/history.ts";
import { type ChatMessage, isPosted, post, type Speaker, threadOf } from "../conversation/messages.ts";
import { asStored, type NewMessage, takenId } from "../conversation/new-message.ts";
import { recordSaying } from "../conversation/passages.ts";
import { HarnessError } from "../errors.ts";
import { type Cabinet, cabinetOf, checkedAttachments } from "../files/cabinet.ts";
import { newMessageId } from "../ids.ts";
import type { Page } from "../page.ts";
import { messages } from "../schema.ts";
import type { Sleeper } from "../sleep/sleeper.ts";
import { withAttachments } from "../window/elements.prompt.ts";

export interface NewRemark extends NewMessage {
  /** The id of a message that this answers. */
  readonly thread?: string | undefined;
}

/** A channel, for someone who has been found to be in it. */
export interface Venue {
  /** Resolves to the message's id once it is stored. That is the sender's own, unless a colleague has used it. */
  send(speaker: Speaker, message: NewRemark): Promise<string>;
  messages(query: MessageQuery): Promise<Page<ChatMessage>>;
  message(id: string): Promise<ChatMessage>;
  /** Erases a message for everyone, with the agents' answers to it, and the facts and tasks that came of it. */
  erase(id: string): Promise<void>;
  sleep(): Promise<{ edges: number }>;
  readonly files: Cabinet;
  events(after: number | undefined, signal: AbortSignal): AsyncIterable<LiveEvent>;
}

/** The channel's own conversation holds its messages and sleeps on them. Its main session never answers. */
export function venueOf(conversation: Conversation, sleeper: Sleeper): Venue {
  return {
    async send(speaker, message) {
      const attachments = await checkedAttachments(conversation, message.attachments);
      const answered =
        message.thread === undefined ? undefined : await answeredBy(conversation, message.thread);

      return change(conversation, (change) =>
        receive(change, speaker, { ...message, attachments, thread: answered }),
      );
    },
    messages: (query) => listMessages(conversation, query),
    message: (id) => readMessage(conversation, id),

    async erase(id) {
      const { passage } = await existingMessage(conversation, id);
      if (passage) await conversation.memory.apply([{ op: "erase", passage }]);
    },

    sleep: () => sleeper.now(conversation),
    files: cabinetOf(async () => conversation),
    events: (after, signal) => follow(conversation.parts.store, conversation.person.id, after, signal),
  };
}

/** Threads don't branch, so a reply to a reply joins its thread. */
function answeredBy(conversation: Conversation, id: string): Promise<string> {
  return existingMessage(conversation, id).then(threadOf, (error) => {
    throw error instanceof HarnessError ? new HarnessError("invalid", `"thread": ${error.message}`) : error;
  });
}

async function receive(change: Change, speaker: Speaker, message: NewRemark): Promise<string> {
  const { tx, conversation } = change;
  const { thread = null } = message;
  const said = await asStored(change, message);
  const text = withAttachments(said);

  const topic = `said:${speaker.id}:${said.id}`;
  const [earlier] = await tx
    .select()
    .from(messages)
    .where(and(eq(messages.conversationId, conversation.id), eq(messages.topic, topic)));
  if (earlier) {
    const earlierText = withAttachments({ ...earlier, attachments: earlier.attachments ?? undefined });
    if (earlierText === text && earlier.thread === thread) return earlier.id;
    throw takenId(said.id);
  }

  const id = (await isPosted(change, said.id)) ? newMessageId() : said.id;
  const passage = await recordSaying(change, { by: "person", speaker: speaker.name, text });

  const row = await post(change, { ...said, id, topic, from: "person", speaker, thread, passage });
  if (row) await conversation.parts.office.onRemark(change, row);
  return id;
}
