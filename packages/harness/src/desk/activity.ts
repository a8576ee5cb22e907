import { and, eq, isNotNull, isNull, like, not, notExists, notLike, or, type SQL, sql } from "drizzle-orm";
import type { Conversation } from "../conversation/conversation.ts";
import { conversationRef } from "../conversation/passages.ts";
import { feeds, outages, sessions } from "../schema.ts";
import { BUDGET_SUBJECT } from "../session/outages.ts";
import { isPaused, isPausedFor, isSessionPaused } from "../session/pause.ts";

/** Whether more is to come of a conversation without the person. */
export interface Activity {
  /** The ref by which memory knows it, and by which it is erased. */
  readonly conversation: string;
  /** The agent or one of its workers has something to do now. */
  readonly working: boolean;
  /** The agent itself has, and waits for nothing. */
  readonly replying: boolean;
  /** Something waits for a budget, or a model that can't be used. The person has been told why. */
  readonly blocked: boolean;
  /** Which of the two. */
  readonly blockedBy: { readonly budget: boolean; readonly model: boolean };
  /** An administrator has paused all work. */
  readonly paused: boolean;
  /** The person has paused their own tasks. */
  readonly held: boolean;
  /** The number of the person's latest event. */
  readonly lastEvent: number;
}

/** One statement, so that a watcher who has seen `lastEvent` of a quiet conversation has seen everything. */
export async function activityOf({ id, venueId, person, parts }: Conversation): Promise<Activity> {
  const { db } = parts.store;
  const feedLength = db.select({ length: feeds.length }).from(feeds).where(eq(feeds.personId, person.id));
  const isDue = isNotNull(sessions.dueSince);
  const isParked = isNotNull(sessions.parkedOn);
  // The sweep is about to make it due, as after a ceiling has been raised.
  const isLetGo = and(
    isParked,
    notExists(db.select().from(outages).where(eq(outages.subject, sessions.parkedOn))),
  );
  const mayRun = and(or(isDue, isLetGo), not(isSessionPaused));

  const [activity] = await db
    .select({
      working: isAny(mayRun),
      replying: isAny(and(eq(sessions.id, id), mayRun, isNull(sessions.parkedOn))),
      paused: isPaused,
      held: isPausedFor(person.id),
      blocked: isAny(isParked),
      blockedBy: {
        budget: isAny(like(sessions.parkedOn, `${BUDGET_SUBJECT}%`)),
        model: isAny(notLike(sessions.parkedOn, `${BUDGET_SUBJECT}%`)),
      },
      lastEvent: sql`coalesce(${feedLength}, 0)`.mapWith(Number),
    })
    .from(sessions)
    .where(and(eq(sessions.conversationId, id), or(isDue, isParked)));

  if (!activity) throw new Error("An aggregate returned no row.");
  return { conversation: conversationRef({ venueId }), ...activity };
}

function isAny(condition: SQL | undefined): SQL<boolean> {
  return sql`count(*) filter (where ${condition}) > 0`;
}
