import type { Usage } from "@retinue/models";
import type { Database } from "@retinue/store";
import { type Given, outlastTrouble, prebuilt } from "@retinue/store/internal";
import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { outages } from "../schema.ts";
import type { Account } from "./accounts.ts";
import type { Treasury } from "./ceilings.ts";
import { modelCalls } from "./schema.ts";
import { addition, amountUsed, minus, NOTHING } from "./tallies.ts";
import { isWaitingOn } from "./waiting.ts";

type Call = typeof modelCalls.$inferSelect;

export interface Settlement {
  readonly accounts: readonly Account[];
  /** As it was reserved. */
  readonly call: Call;
  /** Undefined for a request that was turned away, or never sent. */
  readonly usage: Usage | undefined;
}

type Closing = Pick<Call, "position" | "at" | "heldUntil"> & {
  keys: string[];
  tokens: number;
  dollars: number;
};
type Used = Pick<Call, "inputTokens" | "cacheReadTokens" | "cacheWriteTokens" | "outputTokens" | "cost">;

/** An expression, which holds for the transaction that works it out. */
const COMMIT_WITHOUT_WAITING = sql`set_config('synchronous_commit', 'off', true)`;

/** Not by `heldUntil`, whose index the planner takes for empty, and would read whole in place of the key. */
export function isUnsettled({ position }: { readonly position: number | SQL }): SQL | undefined {
  return and(eq(modelCalls.position, position), isNotNull(modelCalls.heldIn));
}

/** After a crash, PostgreSQL may give the position of a call that was never committed to another. */
const withdraw = prebuilt((db, given: Given<Closing>) => {
  const isThisCall = and(isUnsettled(given), sql`${modelCalls.at} = ${given.at}::timestamptz`);
  return closing(db, given, db.delete(modelCalls).where(isThisCall).getSQL());
});

const correct = prebuilt((db, given: Given<Closing & Used>) => {
  const { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, cost } = given;
  const used = { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens, cost };
  const update = db.update(modelCalls).set({ ...used, heldIn: null, heldUntil: null });

  return closing(db, given, update.where(isUnsettled(given)).getSQL());
});

/** Replaces a reservation with what was used. Doing it again changes nothing. */
export async function settle(db: Database, { accounts, call, usage }: Settlement): Promise<void> {
  const difference = minus(usage ? amountUsed(usage) : NOTHING, amountUsed(call));
  const given = { ...call, ...difference, keys: accounts.map(({ key }) => key) };

  await (usage ? correct(db, { ...given, ...usage }) : withdraw(db, given));
}

/** For when the database is away, and the caller can't wait for it. */
export function settleLater({ store, onError }: Treasury, settlement: Settlement): void {
  outlastTrouble(() => settle(store.db, settlement)).catch(onError);
}

/**
 * Every call needs the month's lock, so this holds it neither while the process gets round to a commit, nor while the disk
 * does. The next commit that waits for the disk, such as the reply's, takes this one along. Lost, it leaves the call at its worst.
 */
function closing(db: Database, { keys, tokens, dollars, heldUntil }: Given<Closing>, close: SQL) {
  const closedKeys = sql`(select ${keys}::text[] from closed)`;

  // While an outage or a sleeping machine kept it from being renewed, others took all of it for spent.
  const lapsedKeys = sql`(select ${keys}::text[] from closed where now() > ${heldUntil}::timestamptz)`;

  const steps = [
    db.$with("closed", {}).as(sql`${close} returning ${COMMIT_WITHOUT_WAITING}`),
    db.$with("added", {}).as(addition(db, closedKeys, tokens, dollars)),
  ];
  return db
    .with(...steps)
    .delete(outages)
    .where(isWaitingOn(lapsedKeys));
}
