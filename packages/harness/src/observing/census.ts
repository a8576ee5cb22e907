import type { Database } from "@retinue/store";
import { count, gt, isNotNull, like, lte, not, type SQL, sql } from "drizzle-orm";
import { type Amount, type BudgetName, monthlyAccounts } from "../budgets/accounts.ts";
import { ceilingsFor, type Treasury } from "../budgets/ceilings.ts";
import { standingsOf } from "../budgets/tallies.ts";
import { conversations, outages, sessions, tasks } from "../schema.ts";
import { unleased } from "../session/holding.ts";
import { BUDGET_SUBJECT } from "../session/outages.ts";
import { isSessionPaused, pausedSince } from "../session/pause.ts";
import type { WaitingFor } from "../tasks/task.ts";
import type { SessionRole } from "./observer.ts";

/** How the whole deployment stands, by its database. It names nobody. */
export interface Census {
  readonly isPaused: boolean;
  readonly sessions: Readonly<Record<SessionRole, Line>>;
  readonly waitingTasks: Readonly<Partial<Record<WaitingFor, number>>>;
  /** What sessions are parked on. */
  readonly outages: { readonly provider: number; readonly budget: number };
  readonly sleep: { readonly due: number; readonly lagSeconds: number; readonly failing: number };
  readonly months: readonly { budget: BudgetName; used: Amount; ceiling: Amount }[];
}

interface Line {
  readonly running: number;
  /** They have something to do, no runner, and no pause in their way. */
  readonly due: number;
  readonly oldestSeconds: number;
}

const NOBODY: Line = { running: 0, due: 0, oldestSeconds: 0 };

/** Tasks that have ended add nothing to its cost. */
export async function takeCensus(treasury: Treasury): Promise<Census> {
  const { db, clock } = treasury.store;
  const now = clock.now();
  const accounts = monthlyAccounts(now);
  const standings = await standingsOf(db, accounts, await ceilingsFor(db, treasury, accounts));
  const isBudget = like(outages.subject, `${BUDGET_SUBJECT}%`);

  return {
    isPaused: (await pausedSince(db)) !== undefined,
    sessions: await linesOf(db),
    waitingTasks: await waitingTasksOf(db),
    outages: {
      provider: await db.$count(outages, not(isBudget)),
      budget: await db.$count(outages, isBudget),
    },
    sleep: await sleepOf(db, now),
    months: standings.map(({ account, used, ceiling }) => ({ budget: account.budget, used, ceiling })),
  };
}

async function linesOf(db: Database): Promise<Census["sessions"]> {
  const isInLine = sql`${unleased()} and not ${isSessionPaused}`;
  // A dead runner's session has waited only since its lease ran out.
  const since = sql`min(coalesce(${sessions.leasedUntil}, ${sessions.dueSince})) filter (where ${isInLine})`;

  const lines = await db
    .select({
      role: sessions.role,
      line: {
        running: countOf(not(unleased())),
        due: countOf(isInLine),
        oldestSeconds: sql`coalesce(extract(epoch from now() - ${since}), 0)`.mapWith(Number),
      },
    })
    .from(sessions)
    .where(isNotNull(sessions.dueSince))
    .groupBy(sessions.role);

  const lineOf = (wanted: SessionRole): Line => lines.find(({ role }) => role === wanted)?.line ?? NOBODY;
  return { main: lineOf("main"), worker: lineOf("worker") };
}

async function waitingTasksOf(db: Database): Promise<Census["waitingTasks"]> {
  // A literal, so that a prepared statement can use the partial index.
  const counts = await db
    .select({ reason: tasks.waitingFor, tasks: count() })
    .from(tasks)
    .where(sql`${tasks.state} = 'waiting'`)
    .groupBy(tasks.waitingFor);

  return Object.fromEntries(counts.map(({ reason, tasks }) => [reason, tasks]));
}

/** Each attempt books the next, so a sleep that keeps failing is never late, and is counted apart. */
async function sleepOf(db: Database, now: Date): Promise<Census["sleep"]> {
  const { sleepDueAt, sleepAttempts } = conversations;
  const [overdue] = await db
    .select({ due: count(), since: sql`min(${sleepDueAt})`.mapWith(sleepDueAt) })
    .from(conversations)
    .where(lte(sleepDueAt, now));

  return {
    due: overdue?.due ?? 0,
    lagSeconds: (now.getTime() - (overdue?.since ?? now).getTime()) / 1000,
    failing: await db.$count(conversations, gt(sleepAttempts, 1)),
  };
}

function countOf(condition: SQL): SQL<number> {
  return sql`count(*) filter (where ${condition})`.mapWith(Number);
}
