import type { Database } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import {
  and,
  asc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lte,
  not,
  notExists,
  notLike,
  or,
  type SQL,
  sql,
} from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { endWaiting } from "../budgets/waiting.ts";
import type { Parts } from "../parts.ts";
import { conversations, outages, sessions } from "../schema.ts";
import { unleased } from "./holding.ts";
import { BUDGET_SUBJECT } from "./outages.ts";
import { isSessionPaused, pausedSince } from "./pause.ts";

const WAKE_AT_ONCE = 500;
const RESUME_AT_ONCE = 8;
const RETRY_MS = { least: 2000, most: 60_000 };

const waitsForModel = notLike(sessions.parkedOn, `${BUDGET_SUBJECT}%`);
const mainFirst = sql`${sessions.role} <> 'main'`;

const firstStirring = prebuilt((db, { now }: Given<{ now: Date }>) =>
  unionAll(
    db.select({ id: sessions.id }).from(sessions).where(isNotNull(sessions.dueSince)),
    db.select({ id: sessions.id }).from(sessions).where(isNotNull(sessions.parkedOn)),
    db.select({ id: outages.subject }).from(outages).where(lte(outages.retryAt, now)),
    db.select({ id: conversations.id }).from(conversations).where(lte(conversations.sleepDueAt, now)),
  ).limit(1),
);

/** Whether any session is at work, waits for a provider or a budget, or is due to sleep. It is all that an idle harness asks. */
export async function isAstir({ store }: Parts): Promise<boolean> {
  return (await firstStirring(store.db, { now: store.clock.now() })).length > 0;
}

/**
 * Enqueues whatever the database says is due. It is what makes the queue dispensable, and any number of
 * processes may run it at once. A session that has long been due is most likely waiting in the queue already, so
 * only a thorough sweep sends it again. Workers are left to each process that runs them, which knows its own room.
 * Resolves to the main sessions that it has found.
 */
export async function sweep({ store, queue }: Parts, isThorough: boolean): Promise<string[]> {
  const { db } = store;
  const now = store.clock.now();

  if (await pausedSince(db)) return [];

  await probeOutages(db, now);
  const itsOutage = db.select().from(outages).where(eq(outages.subject, sessions.parkedOn));
  await unpark(db, notExists(itsOutage), mainFirst, RESUME_AT_ONCE);

  const isNews = or(
    isNotNull(sessions.leasedUntil),
    gt(sessions.dueSince, sql`now() - interval '3 seconds'`),
  );
  const due = await db
    .select({ id: sessions.id })
    .from(sessions)
    .where(
      and(
        isNotNull(sessions.dueSince),
        eq(sessions.role, "main"),
        unleased(),
        isThorough ? undefined : isNews,
      ),
    )
    .orderBy(asc(sessions.dueSince))
    .limit(WAKE_AT_ONCE);
  for (const { id } of due) queue.wake("main", id);

  const sleepy = await db
    .select({ id: conversations.id })
    .from(conversations)
    .where(lte(conversations.sleepDueAt, now))
    .limit(WAKE_AT_ONCE);
  for (const { id } of sleepy) queue.wake("sleep", id);

  return due.map(({ id }) => id);
}

/** A start may bring a new key or model, so every outage is tried again at once. */
export async function retryOutagesNow({ store }: Parts): Promise<void> {
  await store.db.update(outages).set({ retryAt: store.clock.now() });
}

/**
 * One session can't try for the others, since a change may mend one role's model and not another's. The outages
 * stay, so whoever meets the same one again is not told twice.
 */
export async function retryWaitingSessions({ store }: Parts): Promise<void> {
  await unpark(store.db, waitsForModel, mainFirst, WAKE_AT_ONCE);
}

/** A new definition may bring another model or a higher budget. Whoever meets the same obstacle again is not told twice. */
export async function retrySessionsOf({ store: { db } }: Parts, agentId: string): Promise<void> {
  await endWaiting(db, "service-day", agentId);

  const its = db
    .select({ id: conversations.id })
    .from(conversations)
    .where(eq(conversations.agentId, agentId));
  await unpark(db, and(inArray(sessions.conversationId, its), waitsForModel), mainFirst, WAKE_AT_ONCE);
}

/** For a process that is alone on its database, and so knows that every runner before it is dead. */
export async function expireLeases({ store }: Parts): Promise<void> {
  await store.db
    .update(sessions)
    .set({ leasedUntil: sql`now() - interval '1 second'` })
    .where(and(isNotNull(sessions.dueSince), isNotNull(sessions.leasedUntil)));
}

/** Sends one waiting session to try each outage that is due, however many wait on it. */
async function probeOutages(db: Database, now: Date): Promise<void> {
  for (const { subject, since } of await db.select().from(outages).where(lte(outages.retryAt, now))) {
    const thisOne = eq(outages.subject, subject);
    const waiting = eq(sessions.parkedOn, subject);
    const pause = Math.min(Math.max((now.getTime() - since.getTime()) / 2, RETRY_MS.least), RETRY_MS.most);

    const claimed = await db
      .update(outages)
      .set({ retryAt: new Date(now.getTime() + pause) })
      .where(and(thisOne, lte(outages.retryAt, now)))
      .returning();
    if (claimed.length === 0) continue;

    await db.delete(outages).where(and(thisOne, notExists(db.select().from(sessions).where(waiting))));

    // By lot, so that a session with a fault of its own isn't always the one that tries for the others.
    await unpark(db, waiting, sql`random()`, 1);
  }
}

/** A paused session would try nothing, and would use up the turn of one that can. */
async function unpark(db: Database, which: SQL | undefined, order: SQL, limit: number): Promise<void> {
  const chosen = await db
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(isNotNull(sessions.parkedOn), isNull(sessions.dueSince), not(isSessionPaused), which))
    .orderBy(order)
    .limit(limit);

  // One row at a time: this holds no conversation's lock, so it must not hold two rows.
  for (const { id } of chosen) {
    await db.update(sessions).set({ dueSince: sql`now()` }).where(eq(sessions.id, id));
  }
}
