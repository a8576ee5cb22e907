import { and, desc, eq, isNull, type SQL } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { mostLike } from "../likeness.ts";
import { messages } from "../schema.ts";
import { isPersons, type Turn } from "../window/turn.ts";
import { taskById } from "./finding.ts";

/** The message under which a task is shown, and with which it is erased. */
interface Request {
  readonly id: string;
  /** Set only if the task really came of this message. */
  readonly passage?: string | null;
}

/**
 * Of the person's words in this turn, those most like the job. Work that answers a report belongs to that report's
 * own request. Failing both it is the start of the turn's thread, or else the latest message, though not one that
 * would go with another task's erasure.
 */
export async function requestFor(
  change: Change,
  job: string,
  { heard, thread }: Turn,
): Promise<Request | undefined> {
  const cause = mostLike(job, heard.filter(isPersons)) ?? mostLike(job, heard);
  if (cause?.message) return { id: cause.message, passage: cause.passage };

  const reporter = cause?.task ? await taskById(change.tx, cause.task) : undefined;
  const inherited = reporter?.request && (await latestMessage(change, eq(messages.id, reporter.request)));
  if (inherited) return inherited;

  const latest = await latestMessage(change, thread ? eq(messages.id, thread) : isNull(messages.taskId));
  return latest && { id: latest.id };
}

async function latestMessage({ tx, conversation }: Change, which: SQL): Promise<Request | undefined> {
  const [row] = await tx
    .select({ id: messages.id, passage: messages.passage })
    .from(messages)
    .where(and(eq(messages.conversationId, conversation.venueId), which))
    .orderBy(desc(messages.position))
    .limit(1);
  return row;
}
