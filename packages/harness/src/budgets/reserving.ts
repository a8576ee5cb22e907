import { setTimeout as delay } from "node:timers/promises";
import type { Usage } from "@retinue/models";
import type { Database } from "@retinue/store";
import { type Given, outlastTrouble, prebuilt, troubleIn } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { type Account, accountsOf, type Spender } from "./accounts.ts";
import { afford, amountOf, type Demand, type Shortfall, type Verdict } from "./affording.ts";
import { ceilingsFor, type Treasury } from "./ceilings.ts";
import { modelCalls } from "./schema.ts";
import { isUnsettled, settle, settleLater } from "./settling.ts";
import { addTo, minus, NOTHING, standingsOf } from "./tallies.ts";

export type Purpose = typeof modelCalls.$inferInsert.purpose;

export interface Claim extends Spender {
  readonly purpose: Purpose;
  readonly model: string;
  readonly demand: Demand;
}

export interface Reservation {
  readonly kind: "reserved";
  /** The request must not ask for more. */
  readonly outputTokens: number;
  /** Must be called once, with nothing for a request that was turned away. It needs no lease: the money is spent. */
  settle(usage: Usage | undefined): Promise<void>;
}

type DatedClaim = Claim & { readonly accounts: readonly Account[]; readonly at: Date };

type Call = typeof modelCalls.$inferSelect;

const TERM = sql`now() + interval '30 seconds'`;
const RENEW_MS = 10_000;
const PAUSE_MS = { first: 50, longest: 1000 };

/** With no more left than a rounding error, a call that reserves no money may still have to stop. */
const LEAST_DOLLARS = 1e-9;

type NewCall = Omit<Call, "position" | "cacheReadTokens" | "cacheWriteTokens" | "heldUntil">;

const insertCall = prebuilt((db, given: Given<NewCall>) => {
  const { personId, taskId, serviceAgentId, purpose, model, inputTokens, outputTokens, cost, heldIn, at } =
    given;

  return db
    .insert(modelCalls)
    .values({
      ...{ personId, taskId, serviceAgentId, purpose, model, inputTokens, outputTokens, cost, heldIn, at },
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
      heldUntil: TERM,
    })
    .returning();
});

/**
 * Sets aside the most that a request can use, in all its accounts at once. While only other calls' reservations are
 * in the way, it waits for them. Rejects with the reason of `signal`.
 */
export async function reserve(
  treasury: Treasury,
  claim: Claim,
  signal: AbortSignal,
): Promise<Reservation | Shortfall> {
  const { db, clock } = treasury.store;

  for (let pause = PAUSE_MS.first; ; pause = Math.min(2 * pause, PAUSE_MS.longest)) {
    signal.throwIfAborted();

    const at = clock.now();
    const accounts = accountsOf(claim, at);
    let call: Call | undefined;

    const verdict = await db
      .transaction(async (tx) => {
        const outcome = await setAside(tx, treasury, { ...claim, accounts, at });
        call = outcome.call;
        return outcome.verdict;
      })
      .catch((error) => {
        // The commit may have happened all the same.
        if (call && troubleIn(error)) settleLater(treasury, { accounts, call, usage: undefined });
        throw error;
      });

    if (verdict.kind === "short") return verdict;
    if (call) return reservationOf(treasury, accounts, call, signal);
    await delay(pause * (0.5 + Math.random()), undefined, { signal }).catch(() => {});
  }
}

/** Every call in the organisation passes its month's lock here, so in the usual case only the commit comes after it. */
async function setAside(
  tx: Database,
  treasury: Treasury,
  claim: DatedClaim,
): Promise<{ verdict: Verdict; call?: Call }> {
  const { accounts, demand } = claim;
  const whole = amountOf(demand, demand.outputTokens);
  const [ceilingOf, call, tallied] = await Promise.all([
    ceilingsFor(tx, treasury, accounts),
    record(tx, claim, demand.outputTokens),
    addTo(tx, accounts, whole),
  ]);

  const fits = accounts.every((account) => {
    const { tokens, dollars } = minus(
      ceilingOf(account),
      tallied.find(({ key }) => key === account.key) ?? whole,
    );
    return tokens >= 0 && dollars > LEAST_DOLLARS;
  });
  if (fits) return { verdict: { kind: "afforded", outputTokens: demand.outputTokens }, call };

  await tx.delete(modelCalls).where(isUnsettled(call));
  await addTo(tx, accounts, minus(NOTHING, whole));
  const verdict = afford(demand, await standingsOf(tx, accounts, ceilingOf));
  if (verdict.kind !== "afforded") return { verdict };

  await addTo(tx, accounts, amountOf(demand, verdict.outputTokens));
  return { verdict, call: await record(tx, claim, verdict.outputTokens) };
}

async function record(
  tx: Database,
  { person, task, agent, purpose, model, demand, accounts, at }: DatedClaim,
  outputTokens: number,
): Promise<Call> {
  const [call] = await insertCall(tx, {
    personId: person?.id ?? null,
    taskId: task ?? null,
    serviceAgentId: agent?.service ? agent.id : null,
    purpose,
    model,
    inputTokens: demand.inputTokens,
    outputTokens,
    cost: demand.price ? amountOf(demand, outputTokens).dollars : null,
    heldIn: accounts.map(({ key }) => key),
    at,
  });

  if (!call) throw new Error("An insert returned no row.");
  return call;
}

function reservationOf(
  treasury: Treasury,
  accounts: readonly Account[],
  call: Call,
  signal: AbortSignal,
): Reservation {
  const { store, observer, onError } = treasury;
  const renew = (): void =>
    void store.db.update(modelCalls).set({ heldUntil: TERM }).where(isUnsettled(call)).catch(onError);
  const heartbeat = setInterval(renew, RENEW_MS).unref();
  const role = call.taskId === null ? "main" : "worker";
  const use = call.purpose === "step" ? role : call.purpose;

  return {
    kind: "reserved",
    outputTokens: call.outputTokens,

    async settle(usage) {
      clearInterval(heartbeat);
      if (usage) observer.note({ kind: "spent", model: call.model, use, usage });
      const settlement = { accounts, call, usage };

      await outlastTrouble(
        () => settle(store.db, settlement),
        () => !signal.aborted,
      ).catch((error) => {
        if (troubleIn(error)) settleLater(treasury, settlement);
        throw error;
      });
    },
  };
}
