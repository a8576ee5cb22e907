import { setTimeout as delay } from "node:timers/promises";
import { troubleIn } from "@retinue/store/internal";
import { Mutex } from "async-mutex";
import { eq } from "drizzle-orm";
import { change } from "../conversation/change.ts";
import { type Conversation, conversationById } from "../conversation/conversation.ts";
import { dismissalTopic } from "../conversation/dismissal.ts";
import { tell } from "../conversation/messages.ts";
import { HarnessError } from "../errors.ts";
import { watched } from "../observing/observer.ts";
import type { Parts } from "../parts.ts";
import { inbox } from "../schema.ts";
import { deliver, hasUnread } from "../session/inbox.ts";
import { maskedError } from "../session/masking.ts";
import { isAnyOutage } from "../session/outages.ts";
import { pausedSince } from "../session/pause.ts";
import { type Consolidation, consolidate, PERSON_REMOVED, type SleepFailure } from "./consolidate.ts";
import { caughtUp, claimSleep, sleepState, stopTrying } from "./schedule.ts";

/** The person hears of it at this attempt, and paid attempts stop. */
const MOST_ATTEMPTS = 3;

const WINDOW_WAIT = { everyMs: 25, times: 12_000 };

/** Sleeps conversations, beside their main sessions and never in their way. */
export class Sleeper {
  readonly #parts: Parts;
  readonly #stopper = new AbortController();
  #isDraining = false;

  /** Memory applies a stretch only once whatever happens. Taking turns saves paying for it twice. */
  readonly #turns = new Map<string, Mutex>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Does nothing unless a sleep is due. */
  async runIfDue(conversationId: string): Promise<void> {
    const conversation = await conversationById(this.#parts, conversationId);
    if (conversation.isRemoved) return change(conversation, stopTrying);

    const attempt = await claimSleep(conversation);
    if (attempt === undefined) return;

    const outcome = await this.#sleep(conversation, false).catch((error) =>
      this.#failureOf(conversation, error),
    );
    if (outcome?.kind === "failed" && attempt >= MOST_ATTEMPTS) await reportFailure(conversation, outcome);
  }

  /** Resolves once the sleep and the new window after it have both committed. */
  async now(conversation: Conversation): Promise<{ edges: number }> {
    if (await pausedSince(this.#parts.store.db)) {
      throw new HarnessError(
        "unavailable",
        "Retinue is paused, so your agent can't sleep until it is resumed.",
      );
    }

    const outcome = await this.#sleep(conversation, true);
    if (outcome.kind === "failed") {
      throw new HarnessError("unavailable", `Sleep failed, and nothing is lost. ${outcome.reason}`);
    }

    for (let waited = 0; waited < WINDOW_WAIT.times; waited += 1) {
      if (!(await hasUnread(this.#parts.store.db, conversation.id, eq(inbox.kind, "slept")))) return outcome;
      if (this.#isDraining) break;
      await delay(WINDOW_WAIT.everyMs, undefined, { signal: this.#stopper.signal });
    }
    throw new HarnessError("unavailable", "Sleep is done. The new window will open once the agent is free.");
  }

  /** Resolves once the sleeps under way have ended. */
  async drain(): Promise<void> {
    this.#isDraining = true;
    await Promise.all([...this.#turns.values()].map((turn) => turn.waitForUnlock()));
  }

  stop(): void {
    this.#stopper.abort(new HarnessError("unavailable", "Retinue is shutting down."));
  }

  /** Undefined if the fault is not the sleep's own, so that the person is not told of it. */
  async #failureOf(conversation: Conversation, error: unknown): Promise<SleepFailure | undefined> {
    if (this.#stopper.signal.aborted) return undefined;

    this.#parts.onError(error);
    if (troubleIn(error)) return undefined;

    const reason = `An internal error: ${await maskedError(conversation, error)}`;
    return { kind: "failed", reason, isFree: false };
  }

  async #sleep(conversation: Conversation, isAsked: boolean): Promise<Consolidation> {
    const turn = this.#turns.get(conversation.id) ?? new Mutex();
    this.#turns.set(conversation.id, turn);

    const dismissed = new AbortController();
    const signal = AbortSignal.any([this.#stopper.signal, dismissed.signal]);
    const topic = dismissalTopic(conversation.person.id);
    const unsubscribe = this.#parts.store.signals.subscribe(topic, () => dismissed.abort());

    try {
      return await turn.runExclusive(() => sleep(conversation, isAsked, signal));
    } catch (error) {
      if (dismissed.signal.aborted) return PERSON_REMOVED;
      throw error;
    } finally {
      unsubscribe();
      if (!turn.isLocked()) this.#turns.delete(conversation.id);
    }
  }
}

async function sleep(
  conversation: Conversation,
  isAsked: boolean,
  signal: AbortSignal,
): Promise<Consolidation> {
  const { passages } = await sleepState(conversation.parts.store.db, conversation.id);
  const watch = conversation.parts.observer.begin({ kind: "sleep", session: conversation.id }, []);
  const consolidating = consolidate(conversation, { signal, trace: watch.trace });
  const outcome = await watched(watch, consolidating, ({ kind }) => ({
    outcome: kind,
    isFailure: kind === "failed",
  }));
  if (outcome.kind === "failed") return outcome;

  await change(conversation, async (change) => {
    const wasFilling = await caughtUp(change, passages);
    if (wasFilling || isAsked) await deliver(change, conversation.id, { kind: "slept" });
    if (wasFilling || isAsked || outcome.edges > 0)
      change.emit({ entry: { type: "slept", edges: outcome.edges } });
  });
  return outcome;
}

function reportFailure(conversation: Conversation, { reason, isFree }: SleepFailure): Promise<void> {
  return change(conversation, async (change) => {
    if (!isFree) await stopTrying(change);

    // An outage has its own notice.
    if (isFree && (await isAnyOutage(change.tx))) return;

    const { sleptAt } = await sleepState(change.tx, conversation.id);
    await tell(
      change,
      `Your agent can't consolidate its memory. ${reason} All that was said is kept and can be recalled, and it ` +
        "will try again later.",
      { topic: `sleep:${sleptAt?.getTime() ?? 0}` },
    );
  });
}
