import type { Failure } from "../failure.ts";
import type { Complaint } from "./complaint.ts";

const NO_CREDIT = anyOf(
  "insufficient_quota",
  "enforced_spend_limit_reached",
  "billing_error",
  "credit balance is too low",
  "reached your specified (workspace )?API usage limits",
);

const OVERFLOW = anyOf(
  "prompt (is )?too long",
  "exceed context limit",
  "context_length_exceeded",
  "maximum (context|prompt) length",
  "exceed_context_size_error",
  "input token count.{0,40}exceeds",
  "reduce the length",
  "too large for model",
);

const TOO_LARGE = anyOf("request.(body.|entity.)?too.large");

/** Limits on bytes, pixels and the number of images. A figure in one of these is not a context size. */
const OVERSIZE = anyOf(
  "payload size exceeds",
  "image.(file.|dimensions.)?too.large",
  "image (dimensions )?exceeds? ",
  "too many images",
  "too much media",
  "maximum number of images",
  "number of images exceeds",
  "image\\(s\\) may be provided",
);

const STALE_REASONING = anyOf(
  "bound to a different conversation",
  "invalid `?(signature|data)`? in `?(redacted_)?thinking",
  "thinking`? blocks.{0,60}cannot be modified",
  "invalid_encrypted_content",
  "encrypted content.{0,120}could not be",
  "provided without its required",
  "thought.signature",
);

const BAD_KEY = anyOf("(incorrect|invalid|valid) api.key", "api.key.(not valid|invalid|expired)");

const UNKNOWN_MODEL = anyOf(
  "model_not_found",
  "invalid_model",
  "supported API model names",
  "not a valid model",
  "model (does )?not (exist|found)",
);

/** llama.cpp says so with a 500, and OpenRouter with a 404. */
export const NO_VISION: RegExp = anyOf("image input is not supported", "support image input");

/** Final whatever their status: llama.cpp says the first two with a 500, and OpenRouter the last with a 403. */
const NEVER_ACCEPTED = anyOf("--jinja", "roles must alternate", "requires moderation");

export function classify({ status, words, codes, contextTokens, retryAfterMs }: Complaint): Failure {
  const said = `${codes} ${words}`;

  if (status === 402 || NO_CREDIT.test(said)) return { kind: "no-credit" };

  // OpenAI sends this as a 429 when one request is over a whole minute's tokens, which no wait can mend.
  if (status === 413 || TOO_LARGE.test(said)) return { kind: "overflowed" };
  if (status === 429) return { kind: "rate-limited", retryAfterMs };
  if (OVERSIZE.test(said)) return { kind: "overflowed" };
  if (OVERFLOW.test(said)) return { kind: "overflowed", contextTokens };
  if (STALE_REASONING.test(said)) return { kind: "stale-reasoning" };
  if (NEVER_ACCEPTED.test(said) || NO_VISION.test(said)) return { kind: "rejected" };
  if (status === 401 || status === 403 || BAD_KEY.test(said)) return { kind: "bad-key" };
  if (status === 404 || UNKNOWN_MODEL.test(said)) return { kind: "unknown-model" };

  const isOurFault = status >= 400 && status < 500 && status !== 408 && status !== 409;
  return isOurFault ? { kind: "rejected" } : { kind: "outage", retryAfterMs };
}

function anyOf(...markers: string[]): RegExp {
  return new RegExp(markers.join("|"), "i");
}
