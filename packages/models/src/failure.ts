/** Why a request brought no reply, in the terms that decide what to do next. */
export type Failure =
  | { readonly kind: "overflowed"; readonly contextTokens?: number | undefined }
  | { readonly kind: "stale-reasoning" }
  | { readonly kind: "outage" | "rate-limited"; readonly retryAfterMs?: number | undefined }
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

/** For a reply that arrived whole, with a stop reason that makes it worthless. */
export function unusableEnding(reason: string): ModelError {
  const named = reason.slice(0, 60).replace(/\W+/g, " ");
  const message = `The model's reply ended in a way that can't be used (${named}). Reword the request, or choose another model.`;

  return new ModelError(message, { kind: "rejected" });
}
