import type { ZodError } from "zod";

export type MemoryErrorCode = "invalid" | "not-found" | "forbidden" | "conflict";

/** A refusal, after which nothing has changed. What the viewer can't see is refused as if it didn't exist. */
export class MemoryError extends Error {
  override readonly name = "MemoryError";
  readonly code: MemoryErrorCode;

  constructor(code: MemoryErrorCode, subject: string, cause: string) {
    super(`${subject}: ${cause}`);
    this.code = code;
  }
}

export function invalid(subject: string, { issues }: ZodError): MemoryError {
  const causes = issues.map(({ path, message }) => [...path, message].join(": "));

  return new MemoryError("invalid", subject, causes.join("; "));
}
