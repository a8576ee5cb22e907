import { cacheCommonPrefix } from "../cache.ts";
import { type Dialect, invalid, namedEvent } from "../dialect.ts";
import { checkHeaders, errorBody, fault, imageExcess, REQUEST_BYTES, SERVER_ERROR } from "../openai.ts";
import { readPrompt } from "./prompt.ts";
import { render } from "./rendering.ts";
import { type ResponsesRequest, responsesRequest } from "./request.ts";
import { violations } from "./rules.ts";

export const responses: Dialect<ResponsesRequest> = {
  protocol: "openai",
  shape: responsesRequest,
  caching: cacheCommonPrefix(1_024),
  requestBytes: REQUEST_BYTES,
  checkHeaders,
  imageExcess,
  violations,
  read: readPrompt,
  render,
  errorBody,
  streamError: namedEvent({ type: "error", error: SERVER_ERROR }),

  fault(name, model) {
    if (name !== "unknown-model") return fault(name, model);

    return invalid(`The requested model '${model}' does not exist.`, {
      param: "model",
      code: "model_not_found",
    });
  },

  // The cap is not counted: a reply that runs out of context is incomplete.
  overflow(_body, promptTokens, { contextTokens }) {
    if (promptTokens <= contextTokens) return undefined;

    return invalid(
      "Your input exceeds the context window of this model. Please adjust your input and try again.",
      {
        param: "input",
        code: "context_length_exceeded",
      },
    );
  },
};
