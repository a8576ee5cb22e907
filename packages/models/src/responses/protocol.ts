import type { ResponseCreateParamsStreaming } from "openai/resources/responses/responses";
import type { Endpoint, Exchange, Protocol } from "../protocol.ts";
import { OpenAIClient } from "../wire/openai-client.ts";
import { readResponse } from "./read.ts";
import { renderResponse } from "./render.ts";

export function responsesProtocol(endpoint: Endpoint): Protocol {
  const client = new OpenAIClient(endpoint);

  async function* exchange(body: ResponseCreateParamsStreaming, signal: AbortSignal): Exchange {
    return yield* readResponse(await client.responses.create(body, { signal }));
  }

  return {
    callId: /^[\w-]{1,40}$/,

    // OpenAI's Models API gives no limits.
    lookUp: async () => ({}),

    send: (prompt, signal) => exchange(renderResponse(endpoint.model, prompt), signal),
  };
}
