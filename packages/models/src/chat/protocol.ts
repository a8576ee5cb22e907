import type { ChatCompletionCreateParamsStreaming } from "openai/resources/chat/completions";
import type { ModelOptions } from "../options.ts";
import type { Exchange, Prompt, Protocol } from "../protocol.ts";
import type { Target } from "../target.ts";
import { OpenAIClient } from "../wire/openai-client.ts";
import { dialectOf } from "./dialect.ts";
import { lookUpListing } from "./listing.ts";
import { readCompletion } from "./read.ts";
import { renderCompletion } from "./render.ts";
import { withWrittenCall } from "./written-call.ts";

export function chatProtocol(target: Target, options: ModelOptions): Protocol {
  const client = new OpenAIClient(target);
  const dialect = dialectOf(target, options);

  async function* exchange(
    prompt: Prompt,
    body: ChatCompletionCreateParamsStreaming,
    signal: AbortSignal,
  ): Exchange {
    const draft = yield* readCompletion(await client.chat.completions.create(body, { signal }), dialect);
    return draft && withWrittenCall(draft, prompt.tools);
  }

  return {
    callId: dialect.shortCallIds ? /^[a-zA-Z\d]{9}$/ : /^[\w-]{1,40}$/,
    lookUp: (signal) => lookUpListing(client, target, signal),
    send: (prompt, signal) => exchange(prompt, renderCompletion(target.model, prompt, dialect), signal),
  };
}
