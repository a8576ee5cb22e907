import type { Database } from "@retinue/store";
import { and, eq, isNotNull, lte, not, sql } from "drizzle-orm";
import { conversations, sessions, tasks } from "../schema.ts";
import { unleased } from "../session/holding.ts";
import { isSessionPaused } from "../session/pause.ts";

export interface Waiter {
  readonly id: string;
  /** Whose share it counts to: a person's or a channel's, or for all of an agent's guests together, that agent's. */
  readonly claimant: string;
}

const MOST_READ = 2000;

/**
 * Workers that are due and have no runner: everyone's first, then everyone's second, up to `depth`. The line is
 * these rows and nothing else, so it survives the queue, and any process can serve it.
 */
export function lineOf(db: Database, depth: number, only?: string): Promise<Waiter[]> {
  const { personRef, personId, agentId } = conversations;
  const claimant = sql<string>`case when starts_with(${personRef}, 'guest:') then ${agentId} else ${personId} end`;
  const place = sql<number>`row_number() over (partition by ${claimant} order by ${sessions.dueSince}, ${tasks.position})`;

  const due = db
    .select({
      id: sessions.id,
      claimant: claimant.as("claimant"),
      dueSince: sessions.dueSince,
      place: place.as("place"),
    })
    .from(sessions)
    .innerJoin(conversations, eq(conversations.id, sessions.conversationId))
    .leftJoin(tasks, eq(tasks.id, sessions.id))
    .where(
      and(
        isNotNull(sessions.dueSince),
        eq(sessions.role, "worker"),
        unleased(),
        not(isSessionPaused),
        only === undefined ? undefined : eq(sessions.id, only),
      ),
    )
    .as("due");

  return db
    .select({ id: due.id, claimant: due.claimant })
    .from(due)
    .where(lte(due.place, depth))
    .orderBy(due.place, due.dueSince)
    .limit(MOST_READ);
}
