import type { Reply } from "../model.ts";

export type Outcome =
  | { readonly kind: "replied"; readonly reply: Reply }
  /** The prompt doesn't fit. The model's `limits()` now reflect any size that the provider named. */
  | { readonly kind: "overflowed" }
  /** The provider refused earlier signed or encrypted reasoning. Drop every `original` for good, and ask again. */
  | { readonly kind: "stale-reasoning" }
  | Unavailable
  /** This request will never be accepted, or the reply ended in a way that can't be used. */
  | { readonly kind: "rejected"; readonly model: string; readonly message: string };

/** An outcome that another model might not have. */
export type Setback = Extract<Outcome, { kind: "unavailable" | "rejected" }>;

/** Waiting may mend it. */
export interface Unavailable {
  readonly kind: "unavailable";
  readonly model: string;
  readonly cause: "outage" | "stalled" | "rate-limited" | "bad-key" | "no-credit" | "unknown-model";
  /** For a person: the cause, and what to do. */
  readonly message: string;
  readonly retryAfterMs?: number;
}

export interface AskOptions {
  readonly signal: AbortSignal;
  readonly onText?: ((text: string) => void) | undefined;
  /** The text streamed so far is void. */
  readonly onRestart?: (() => void) | undefined;
  readonly onStall?: ((model: string) => void) | undefined;
  /** A model has failed, and the next one is about to be asked. */
  readonly onFallback?: ((setback: Setback) => void) | undefined;
  /** A request was begun and left with no reply, after `text`. Its provider may charge for it. */
  readonly onUnfinished?: ((model: string, text: string) => void) | undefined;
  /** How long to wait for a first event: 50 seconds, or 10 minutes on a local server. Doubles after a stall. */
  readonly patienceMs?: number | undefined;
  /** The first pause before a retry: 500 ms. */
  readonly retryDelayMs?: number | undefined;
}
