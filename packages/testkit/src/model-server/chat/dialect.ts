import { cacheCommonPrefix } from "../cache.ts";
import type { Dialect } from "../dialect.ts";
import { checkHeaders, errorBody, fault, SERVER_ERROR } from "../openai.ts";
import { readPrompt } from "./prompt.ts";
import { render } from "./rendering.ts";
import { type ChatRequest, chatRequest, outputCapOf } from "./request.ts";
import { violations } from "./rules.ts";
import { vendorOf } from "./vendors.ts";

export const chat: Dialect<ChatRequest> = {
  protocol: "compatible",
  shape: chatRequest,
  caching: cacheCommonPrefix(0),
  checkHeaders,
  violations,
  read: readPrompt,
  render,
  fault,
  errorBody,
  streamError: { data: JSON.stringify({ error: SERVER_ERROR }) },

  overflow(body, promptTokens, { contextTokens }) {
    const size = { prompt: promptTokens, cap: outputCapOf(body) ?? 0, context: contextTokens };

    return vendorOf(body.model).overflow(size);
  },
};
