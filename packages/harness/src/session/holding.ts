import type { Database } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import { and, eq, getTableColumns, isNotNull, not, or, type SQL, sql } from "drizzle-orm";
import { sharesErasureLock } from "../conversation/change.ts";
import type { TakenSession } from "../observing/turns.ts";
import { log, sessions } from "../schema.ts";
import type { LogEvent } from "./log.ts";
import { isSessionPaused } from "./pause.ts";

// What a lease does to its session's row. Each is one statement, on the database's clock.

export type SessionRow = typeof sessions.$inferSelect;

/** One runner's claim on a session. It is void once the session's fence has moved. */
export type Hold = { readonly id: string; readonly fence: number; readonly termMs: number };

/** What a runner learns whenever it extends its hold. */
export interface Standing {
  readonly halted: boolean;
  readonly isPaused: boolean;
}

const taking = prebuilt((db, { id, termMs }: Given<Omit<Hold, "fence">>) => {
  const { fence, leasedUntil, recoveries, dueSince } = sessions;

  return db
    .update(sessions)
    .set({
      fence: sql`${fence} + 1`,
      leasedUntil: fromNow(termMs),
      recoveries: sql`greatest(${recoveries} + (${leasedUntil} is not null)::int, 0)`,
    })
    .where(and(eq(sessions.id, id), isNotNull(dueSince), unleased(), not(isSessionPaused)))
    .returning({
      ...getTableColumns(sessions),
      waitedMs: sql`1000 * extract(epoch from now() - ${dueSince})`.mapWith(Number),
    });
});

const extending = prebuilt((db, hold: Given<Hold>) => extension(db, hold));

const extendingToLog = prebuilt((db, given: Given<Hold & { number: number; event: string; at: Date }>) => {
  const { id, number, event, at } = given;
  const held = db.$with("held").as(extension(db, given, sharesErasureLock));
  const row = sql`select ${id}::text, ${number}::int, ${event}::text::json, ${at}::timestamptz from ${held}`;
  const logged = db.$with("logged").as(db.insert(log).select(row).onConflictDoNothing());

  return db.with(held, logged).select().from(held);
});

/** Undefined if the session has nothing to do or has a live runner, or if it is paused. */
export async function take(db: Database, id: string, termMs: number): Promise<TakenSession | undefined> {
  const [row] = await taking(db, { id, termMs });
  return row;
}

/** Undefined if the hold is void. Otherwise nobody can take the session until the transaction ends. */
export async function extend(db: Database, hold: Hold): Promise<Standing | undefined> {
  const [standing] = await extending(db, hold);
  return standing;
}

/** As `extend`, and logs one event if the hold is good. Doing it again changes nothing. */
export async function extendAndLog(
  db: Database,
  hold: Hold,
  { number, event, at }: { number: number; event: LogEvent; at: Date },
): Promise<Standing | undefined> {
  const [standing] = await extendingToLog(db, { ...hold, number, event: JSON.stringify(event), at });
  return standing;
}

/** Undefined, with nothing set, if the hold is void. */
export async function setHeld(
  db: Database,
  hold: Hold,
  values: Partial<SessionRow>,
): Promise<SessionRow | undefined> {
  const [row] = await db.update(sessions).set(values).where(isHeld(hold)).returning();
  return row;
}

/** The next runner, who can come after `pauseMs`, counts a recovery. */
export async function letRunOut(db: Database, hold: Hold, pauseMs: number, lastError: string): Promise<void> {
  await db
    .update(sessions)
    .set({ leasedUntil: fromNow(pauseMs), lastError })
    .where(isHeld(hold));
}

/** The next runner ends up with `counted` recoveries, whether or not it has come yet. Doing it again changes nothing. */
export async function letRunOutUncounted(
  db: Database,
  hold: Hold,
  pauseMs: number,
  counted: number,
): Promise<void> {
  const { id, fence, leasedUntil, recoveries } = sessions;
  const isTakenOver = and(eq(id, hold.id), eq(fence, hold.fence + 1), eq(recoveries, counted + 1));

  // A runner that has yet to come will add one, so the count may stand at -1 until then.
  await db
    .update(sessions)
    .set({
      leasedUntil: sql`case when ${isHeld(hold)} then ${fromNow(pauseMs)} else ${leasedUntil} end`,
      recoveries: sql`case when ${isHeld(hold)} then least(${recoveries}, ${counted - 1}) else ${counted} end`,
    })
    .where(or(isHeld(hold), isTakenOver));
}

export function unleased(): SQL {
  return sql`(${sessions.leasedUntil} is null or ${sessions.leasedUntil} < now())`;
}

function extension(db: Database, hold: Given<Hold>, condition?: SQL) {
  return db
    .update(sessions)
    .set({ leasedUntil: fromNow(hold.termMs) })
    .where(and(isHeld(hold), condition))
    .returning({ halted: sessions.halted, isPaused: isSessionPaused.as("is_paused") });
}

function isHeld({ id, fence }: Hold | Given<Hold>): SQL | undefined {
  return and(eq(sessions.id, id), eq(sessions.fence, fence), isNotNull(sessions.leasedUntil));
}

function fromNow(ms: number | SQL): SQL {
  return sql`now() + make_interval(secs => ${ms}::float8 / 1000)`;
}
