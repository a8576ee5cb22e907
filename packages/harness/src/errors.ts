/** A request that can't be met as made. The message says why, and what to do. */
export class HarnessError extends Error {
  override readonly name = "HarnessError";
  readonly code: "invalid" | "too-large" | "not-found" | "conflict" | "unavailable";

  constructor(code: HarnessError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** The message of the root cause. A failed query's own lists its parameters, which are people's words. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? messageOf(error.cause) : error.message;
}
