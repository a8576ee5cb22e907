import { type Given, outlastTrouble, prebuilt, troubleIn } from "@retinue/store/internal";
import { Mutex, withTimeout } from "async-mutex";
import { eq } from "drizzle-orm";
import { conversationById } from "../conversation/conversation.ts";
import { oneLine } from "../excerpt.ts";
import type { Parts } from "../parts.ts";
import { sessions } from "../schema.ts";
import { Excuses } from "../session/excuses.ts";
import { setAsideNext } from "../session/inbox.ts";
import { Interruption } from "../session/interruption.ts";
import { Lease, MOST_RECOVERIES, type Rest } from "../session/lease.ts";
import { maskedError } from "../session/masking.ts";
import { bodyOf } from "../window/elements.prompt.ts";
import { closeTurn, failTurn } from "./closing.ts";
import { runTurn } from "./loop.ts";
import type { Role, RoleFor } from "./role.ts";

const LAST_TRY_WAIT_MS = 60_000;

const withId = prebuilt((db, { id }: Given<{ id: string }>) =>
  db.select().from(sessions).where(eq(sessions.id, id)),
);

/** Runs the sessions that the queue hands to this process. */
export class Runner {
  readonly #parts: Parts;
  /** By session. One that has been replaced here was interrupted first. */
  readonly #leases = new Map<string, Lease>();
  readonly #runs = new Set<Promise<void>>();
  readonly #excuses = new Excuses();
  #isDraining = false;
  #isStopped = false;

  /**
   * A session that crashes the process takes its neighbours down with it, and they all look guilty. So sessions
   * take their last try one at a time, which lets the innocent ones make progress and be forgiven.
   */
  readonly #lastTries = withTimeout(new Mutex(), LAST_TRY_WAIT_MS);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Does nothing if the session isn't due or already has a runner. */
  run(sessionId: string, roleFor: RoleFor): Promise<void> {
    const run = this.#run(sessionId, roleFor).finally(() => this.#runs.delete(run));
    this.#runs.add(run);
    return run;
  }

  /** Starts no more runs, and resolves once each has finished what it has under way and handed its session on. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    this.#lastTries.cancel();
    for (const lease of this.#leases.values()) lease.windDown();

    await Promise.allSettled(this.#runs);
  }

  /** Interrupts every run. Each session stays due, and goes on from its log wherever it is next run. */
  stop(): void {
    this.#isDraining = true;
    this.#isStopped = true;
    this.#lastTries.cancel();
    for (const lease of this.#leases.values()) lease.interrupt("shutdown");
  }

  async #run(sessionId: string, roleFor: RoleFor): Promise<void> {
    // When a machine wakes from sleep, its own leases seem to have run out.
    if (this.#leases.get(sessionId)?.signal.aborted === false) return;

    const [session] = await withId(this.#parts.store.db, { id: sessionId });
    if (!session?.dueSince) return;

    const conversation = await conversationById(this.#parts, session.conversationId);
    const isLastTry = session.recoveries + (session.leasedUntil ? 1 : 0) === MOST_RECOVERIES - 1;
    const letNextTry = isLastTry ? await this.#lastTries.acquire().catch(() => undefined) : undefined;

    try {
      const lease = this.#isDraining ? undefined : await Lease.acquire(conversation, sessionId);
      if (lease && letNextTry) lease.onProgress = letNextTry;
      if (lease) await this.#hold(lease, roleFor);

      if (this.#isDraining) this.#parts.queue.wake(session.role, sessionId);
    } finally {
      letNextTry?.();
    }
  }

  async #hold(lease: Lease, roleFor: RoleFor): Promise<void> {
    this.#leases.get(lease.sessionId)?.interrupt("lease-lost");
    this.#leases.set(lease.sessionId, lease);
    if (this.#isDraining) lease.interrupt("shutdown");

    try {
      await lease.load();
      lease.turns.start(lease.window.isMidTurn);
      const role = roleFor(lease);
      const outcome = await work(lease, role);

      const rest = lease.conversation.isRemoved ? "dismissed" : outcome;
      await lease.release(rest, (change) => role.onReleased(change, rest));
      lease.turns.end({ outcome: rest });
      this.#excuses.forget(lease.sessionId);
    } catch (error) {
      if (!(error instanceof Interruption)) this.#parts.onError(error);
      lease.turns.end({ outcome: error instanceof Interruption ? error.kind : "fault", isFailure: true });
      await this.#leave(lease, error);
    } finally {
      if (this.#leases.get(lease.sessionId) === lease) this.#leases.delete(lease.sessionId);
    }
  }

  /** A fault counts against the session, unless it is the database's or the disk's. */
  async #leave(lease: Lease, error: unknown): Promise<void> {
    const trouble = troubleIn(error) ?? (lease.isCutOff ? "away" : undefined);
    if (lease.hasProgressed) this.#excuses.forget(lease.sessionId);

    const terms = trouble && this.#excuses.grant(lease.sessionId, trouble);
    if (terms === undefined) return lease.abandon(oneLine(await maskedError(lease.conversation, error), 200));

    // Calls that ran beside the one that failed may still be at work.
    lease.interrupt("lease-lost");

    const pauseMs = terms * this.#parts.settings.leaseMs;
    await outlastTrouble(
      () => lease.excuse(pauseMs),
      () => !this.#isStopped,
    );
  }
}

async function work(lease: Lease, role: Role): Promise<Rest> {
  try {
    if (lease.recoveries < MOST_RECOVERIES) {
      await role.prepare?.();
      return await runTurn(lease, role).finally(role.rest);
    }

    // Only once, in case this is the very thing that kills its runners.
    if (lease.recoveries === MOST_RECOVERIES) await role.prepare?.().catch(lease.conversation.parts.onError);
    await giveUp(lease, role);
    return "idle";
  } catch (error) {
    if (!(error instanceof Interruption) || error.kind === "lease-lost") throw error;
    if (error.kind === "shutdown") return "interrupted";

    await acknowledgeHalt(lease);
    return "idle";
  }
}

function giveUp(lease: Lease, role: Role): Promise<void> {
  const cause = lease.lastError ? `an internal error (${lease.lastError})` : "the process stopping";
  const reason = `It was cut short ${MOST_RECOVERIES} times in a row at the same point, by ${cause}.`;

  return lease.begin(async (writer) => {
    // With no turn under way, it was reading the input that went wrong.
    const input = lease.window.isMidTurn ? undefined : await setAsideNext(writer.tx, lease.sessionId);
    const unread = input ? ` This was set aside, unread: "${oneLine(bodyOf(input), 80)}"` : "";
    await failTurn(lease, role, writer, { reason: reason + unread });
  });
}

/** The runner's half of a halt. */
async function acknowledgeHalt(lease: Lease): Promise<void> {
  await lease.write(async (writer) => {
    await closeTurn(lease, writer, { reason: "The turn was stopped." });
    await writer.tx.update(sessions).set({ halted: false }).where(eq(sessions.id, lease.sessionId));
  });
}
