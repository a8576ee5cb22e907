import OpenAI from "openai";
import type { Endpoint } from "../protocol.ts";
import { transport } from "./transport.ts";

/** The SDK fills any option that is left out from the environment, so each one is given. */
export class OpenAIClient extends OpenAI {
  constructor({ apiKey, baseUrl }: Endpoint) {
    super({
      ...transport,
      baseURL: baseUrl,
      apiKey: apiKey ?? "unsent",
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
    });

    // No option turns OPENAI_CUSTOM_HEADERS off.
    this._options.defaultHeaders = apiKey ? {} : { Authorization: null };
  }
}
