import Anthropic from "@anthropic-ai/sdk";
import type { Endpoint, Exchange, Protocol } from "../protocol.ts";
import { transport } from "../wire/transport.ts";
import { readMessage } from "./read.ts";
import { renderMessages } from "./render.ts";

/** Given a key, the SDK looks for no token or profile. Its other options are given to keep the environment out. */
class AnthropicClient extends Anthropic {
  /** Internal to the SDK. A test fails if it moves. */
  declare private readonly _options: { defaultHeaders?: object };

  constructor({ apiKey, baseUrl }: Endpoint) {
    super({
      ...transport,
      baseURL: baseUrl,
      apiKey: apiKey ?? "",
      webhookKey: null,
      openTelemetry: false,
      streamIdleTimeout: null,
    });

    // No option turns ANTHROPIC_CUSTOM_HEADERS off.
    this._options.defaultHeaders = {};
  }
}

export function anthropicProtocol(endpoint: Endpoint): Protocol {
  const client = new AnthropicClient(endpoint);

  async function* exchange(body: Anthropic.MessageCreateParamsStreaming, signal: AbortSignal): Exchange {
    return yield* readMessage(await client.messages.create(body, { signal }));
  }

  return {
    callId: /^[\w-]{1,64}$/,

    async lookUp(signal) {
      const model = await client.models.retrieve(endpoint.model, {}, { signal });
      return {
        context: model.max_input_tokens || undefined,
        output: model.max_tokens || undefined,
        vision: model.capabilities?.image_input?.supported,
      };
    },

    send: (prompt, signal) => exchange(renderMessages(endpoint.model, prompt), signal),
  };
}
