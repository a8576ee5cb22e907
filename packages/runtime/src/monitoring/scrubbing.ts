import { inspect } from "node:util";
import { OperatorError, rootCause } from "@retinue/store/internal";

/** The error itself, unless it or one of its causes shows a secret. */
export function scrubbed(error: unknown, scrub: (text: string) => string): unknown {
  const { message, stack = "" } = rootCause(error);
  const whole = [message, stack, inspect(error)].join("\n");
  if (scrub(whole) === whole) return error;

  return scrubbedCopy(error instanceof Error ? error : rootCause(error), scrub);
}

/** With its kind, its causes and each field that is text, or the log could say nothing of it. */
function scrubbedCopy(error: Error, scrub: (text: string) => string): Error {
  const { name, message, stack = "", cause } = error;
  const options = cause instanceof Error ? { cause: scrubbedCopy(cause, scrub) } : undefined;
  const copy = new (error instanceof OperatorError ? OperatorError : Error)(scrub(message), options);
  const fields = Object.entries({ ...error, name, stack }).flatMap(([field, value]) =>
    typeof value === "string" ? [[field, scrub(value)]] : [],
  );

  return Object.assign(copy, Object.fromEntries(fields));
}
