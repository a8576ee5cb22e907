import { setTimeout as sleep } from "node:timers/promises";
import { unlessAborted } from "../aborting.ts";
import type { Model, Request } from "../model.ts";
import { attempt } from "./attempt.ts";
import type { AskOptions, Outcome, Send, Unavailable } from "./outcome.ts";

const TRIES = 3;
const RETRY_DELAY_MS = 500;
const PATIENCE_MS = 50_000;
const LOCAL_PATIENCE_MS = 600_000;

/** A longer wait is the caller's, who can do it without holding a process. */
const LONGEST_RETRY_AFTER_MS = 5_000;

/** An outage that has taken this long to show itself is reported, not tried again. */
const OUTAGE_DEADLINE_MS = 12_000;

/**
 * Asks the first model, then each fallback in turn. If none replies, the outcome is that of the first model
 * that waiting may bring back, or else the first rejection. Rejects only with the reason of `options.signal`,
 * or with what `options.through` throws.
 */
export async function ask(models: readonly Model[], request: Request, options: AskOptions): Promise<Outcome> {
  const setbacks: Outcome[] = [];

  for (const model of models) {
    const hasFallback = model !== models.at(-1);
    const outcome = await askWithRetries(model, request, options, hasFallback);
    if (outcome.kind !== "unavailable" && outcome.kind !== "rejected") return outcome;

    setbacks.push(outcome);
    if (hasFallback) options.onFallback?.(outcome);
  }

  const outcome = setbacks.find(({ kind }) => kind === "unavailable") ?? setbacks[0];
  if (!outcome) throw new RangeError("ask needs at least one model");
  return outcome;
}

async function askWithRetries(
  model: Model,
  request: Request,
  options: AskOptions,
  hasFallback: boolean,
): Promise<Outcome> {
  options.signal.throwIfAborted();

  const deadline = performance.now() + OUTAGE_DEADLINE_MS;
  let patienceMs = await unlessAborted(firstPatience(model, options), options.signal);

  for (let tries = 1; ; tries++) {
    const send: Send = (sent, onUnfinished) => attempt(model, sent, patienceMs, { ...options, onUnfinished });
    const outcome = await (options.through?.(model, request, send) ?? send(request));
    if (outcome.kind !== "unavailable") return outcome;

    if (outcome.cause === "stalled") {
      // Retries after a stall take minutes, which is worth it only with nobody else to ask.
      if (hasFallback) return outcome;

      options.onStall?.(model.id);
      patienceMs *= 2;
    }

    if (tries === TRIES || !isWorthRetrying(outcome, performance.now() > deadline)) return outcome;

    const backoffMs = (options.retryDelayMs ?? RETRY_DELAY_MS) * 2 ** (tries - 1) * (0.5 + Math.random());
    await pause((outcome.retryAfterMs ?? 0) + backoffMs, options.signal);
  }
}

async function firstPatience(model: Model, options: AskOptions): Promise<number> {
  // A model's first use loads its SDK and looks it up, which must not be mistaken for a stall.
  await model.limits();

  return options.patienceMs ?? ((await model.isLocal?.()) ? LOCAL_PATIENCE_MS : PATIENCE_MS);
}

function isWorthRetrying({ cause, retryAfterMs = 0 }: Unavailable, isPastDeadline: boolean): boolean {
  if (cause === "stalled") return true;

  const isPassing = cause === "outage" || cause === "rate-limited";
  return isPassing && retryAfterMs <= LONGEST_RETRY_AFTER_MS && !isPastDeadline;
}

async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  // Node wraps the reason in an error of its own.
  await sleep(milliseconds, undefined, { signal }).catch(() => signal.throwIfAborted());
}
