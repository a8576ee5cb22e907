/** Why a request brought no reply, in the terms that decide what to do next. */
export type Failure =
  | { readonly kind: "overflowed"; readonly contextTokens?: number }
  | { readonly kind: "stale-reasoning" }
  | { readonly kind: "outage" | "rate-limited"; readonly retryAfterMs?: number }
  | { readonly kind: "bad-key" | "no-credit" | "unknown-model" | "rejected" };

/** The message is for a person: it gives the cause and what to do, and holds no part of a key. */
export class ModelError extends Error {
  override readonly name = "ModelError";
  readonly failure: Failure;

  constructor(message: string, failure: Failure) {
    super(message);
    this.failure = failure;
  }
}
