import type { ChatCompletionCreateParamsStreaming } from "openai/resources/chat/completions";
import type { ModelOptions } from "../options.ts";
import type { Exchange, Protocol } from "../protocol.ts";
import type { Target } from "../target.ts";
import { OpenAIClient } from "../wire/openai-client.ts";
import { dialectOf } from "./dialect.ts";
import { lookUpListing } from "./listing.ts";
import { readCompletion } from "./read.ts";
import { renderCompletion } from "./render.ts";

export function chatProtocol(target: Target, options: ModelOptions): Protocol {
  const client = new OpenAIClient(target);
  const dialect = dialectOf(target, options);

  async function* exchange(body: ChatCompletionCreateParamsStreaming, signal: AbortSignal): Exchange {
    return yield* readCompletion(await client.chat.completions.create(body, { signal }), dialect);
  }

  return {
    callId: dialect.shortCallIds ? /^[a-zA-Z\d]{9}$/ : /^[\w-]{1,40}$/,
    lookUp: (signal) => lookUpListing(client, target, signal),
    send: (prompt, signal) => exchange(renderCompletion(target.model, prompt, dialect), signal),
  };
}
