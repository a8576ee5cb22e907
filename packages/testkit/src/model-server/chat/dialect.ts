import { cacheCommonPrefix } from "../cache.ts";
import type { Dialect, Failure } from "../dialect.ts";
import { checkHeaders, errorBody, fault, imageExcess, REQUEST_BYTES, SERVER_ERROR } from "../openai.ts";
import { readPrompt } from "./prompt.ts";
import { render } from "./rendering.ts";
import { type ChatRequest, chatRequest, outputCapOf } from "./request.ts";
import { violations } from "./rules.ts";
import { vendorOf } from "./vendors.ts";

export const chat: Dialect<ChatRequest> = {
  protocol: "compatible",
  shape: chatRequest,
  caching: cacheCommonPrefix(0),
  requestBytes: REQUEST_BYTES,
  checkHeaders,
  imageExcess,
  read: readPrompt,
  render,
  errorBody,
  streamError: { data: JSON.stringify({ error: SERVER_ERROR }) },
  fault: (name, model) => inVendorShape(model, fault(name, model)),

  *violations(body, limits) {
    for (const failure of violations(body, limits)) yield inVendorShape(body.model, failure);
  },

  overflow(body, promptTokens, { contextTokens }) {
    const size = { prompt: promptTokens, cap: outputCapOf(body) ?? 0, context: contextTokens };
    const failure = vendorOf(body.model).overflow(size);

    return failure && inVendorShape(body.model, failure);
  },
};

function inVendorShape(model: string, failure: Failure): Failure {
  return { ...failure, body: vendorOf(model).errorBody?.(failure) };
}
