import { cacheAtBreakpoints } from "../cache.ts";
import { type Dialect, type Failure, type HttpFault, invalid, namedEvent } from "../dialect.ts";
import { newId } from "../reply.ts";
import { imageExcess } from "./images.ts";
import { readPrompt } from "./prompt.ts";
import { render } from "./rendering.ts";
import { type MessagesRequest, messagesRequest } from "./request.ts";
import { violations } from "./rules.ts";

const ERROR_TYPES: Readonly<Record<number, string>> = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export const anthropic: Dialect<MessagesRequest> = {
  protocol: "anthropic",
  shape: messagesRequest,
  caching: cacheAtBreakpoints((model) => (model.includes("haiku") ? 4_096 : 1_024)),
  requestBytes: 32_000_000,
  violations,
  imageExcess,
  read: readPrompt,
  render,
  fault,
  streamError: namedEvent({ type: "error", error: { type: "overloaded_error", message: "Overloaded" } }),

  checkHeaders({ "x-api-key": key, authorization, "anthropic-version": version }, apiKey) {
    if (key && authorization) {
      return { kind: "key", status: 401, message: "Send either x-api-key or Authorization, not both" };
    }
    if (apiKey !== undefined && key !== apiKey && authorization !== `Bearer ${apiKey}`) {
      return { kind: "key", ...fault("bad-key", "") };
    }
    return version ? undefined : { kind: "illegal", ...invalid("anthropic-version: header is required") };
  },

  // The cap is not counted: a reply that runs out of context stops there.
  overflow(_body, promptTokens, { contextTokens }) {
    if (promptTokens <= contextTokens) return undefined;

    return invalid(`prompt is too long: ${promptTokens} tokens > ${contextTokens} maximum`);
  },

  errorBody({ status, message, fields }) {
    return {
      type: "error",
      error: { type: ERROR_TYPES[status], message, ...fields },
      request_id: newId("req_"),
    };
  },
};

function fault(name: HttpFault, model: string): Failure {
  const failures: Record<HttpFault, Failure> = {
    overloaded: { status: 529, message: "Overloaded" },
    "rate-limited": {
      status: 429,
      message: "This request would exceed the rate limit for your organization.",
    },
    "bad-key": { status: 401, message: "invalid x-api-key" },
    "no-credit": {
      status: 429,
      message: "You have reached your API usage limits.",
      fields: { details: { error_code: "enforced_spend_limit_reached" } },
    },
    "unknown-model": { status: 404, message: `model: ${model}` },
    "invalid-request": invalid("The script declared this request invalid."),
  };

  return failures[name];
}
