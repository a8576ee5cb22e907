import type { Limits } from "./model.ts";
import type { ModelOptions } from "./options.ts";
import { listedContext } from "./prices.ts";
import type { Listing, Protocol } from "./protocol.ts";
import type { ProviderName } from "./providers.ts";
import { type Sight, sightOf } from "./sight.ts";
import { setUpFault, type Target } from "./target.ts";
import { isNotServed } from "./wire/complaint.ts";

const LOOKUP_TIMEOUT_MS = 5_000;

/** A failed lookup is left alone for this many times as long as it took, so a dead server delays little. */
const REST_FACTOR = 10;

/** For a model that nobody lists: what every current model of its provider can be expected to have. */
const CAUTIOUS: Readonly<Record<ProviderName, Limits>> = {
  anthropic: { context: 200_000, output: 32_000 },
  openai: { context: 200_000, output: 32_000 },
  deepseek: { context: 128_000, output: 32_000 },
  gemini: { context: 128_000, output: 32_000 },
  openrouter: { context: 32_768, output: 8_192 },
  compatible: { context: 32_768, output: 8_192 },
  ollama: { context: 8_192, output: 8_192 },
};

/** What is known of one model's size, sight and server, from the most trusted source that has an answer. */
export class ModelFacts {
  readonly #target: Target;
  readonly #options: ModelOptions;
  readonly #connect: () => Promise<Protocol>;
  #listing: Promise<Listing> | undefined;
  #expiresAt = Number.POSITIVE_INFINITY;
  #learnedContext: number | undefined;

  constructor(target: Target, options: ModelOptions, connect: () => Promise<Protocol>) {
    this.#target = target;
    this.#options = options;
    this.#connect = connect;
  }

  async limits(): Promise<Limits> {
    const { contextTokens, outputTokens } = this.#options;
    const cautious = CAUTIOUS[this.#target.provider];
    const listing = await this.#currentListing();

    const believed =
      contextTokens ?? listing.context ?? (await listedContext(this.#target)) ?? cautious.context;
    const context = Math.min(this.#learnedContext ?? believed, contextTokens ?? Number.POSITIVE_INFINITY);

    // Some servers allow a reply the whole context, which would leave no room for a prompt.
    const output = Math.min(listing.output ?? cautious.output, Math.ceil(context / 2));
    return { context, output: Math.min(outputTokens ?? output, context) };
  }

  async sight(): Promise<Sight> {
    const { vision } = await this.#currentListing();

    return sightOf(this.#target.provider, this.#options.vision, vision);
  }

  async isLocal(): Promise<boolean> {
    const { provider, baseUrl } = this.#target;
    if (provider === "ollama") return new URL(baseUrl).hostname !== "ollama.com";

    return (await this.#currentListing()).isLocal ?? false;
  }

  /** A size named in an overflow error is the one that the server enforces. */
  learnContext(tokens: number): void {
    this.#learnedContext = tokens;
  }

  #currentListing(): Promise<Listing> {
    if (!this.#listing || performance.now() >= this.#expiresAt) {
      this.#expiresAt = Number.POSITIVE_INFINITY;
      this.#listing = this.#lookUp();
    }

    return this.#listing;
  }

  async #lookUp(): Promise<Listing> {
    if (setUpFault(this.#target)) return {};

    const protocol = await this.#connect();
    const startedAt = performance.now();

    try {
      return await protocol.lookUp(AbortSignal.timeout(LOOKUP_TIMEOUT_MS));
    } catch (error) {
      const now = performance.now();
      if (!isNotServed(error)) this.#expiresAt = now + (now - startedAt) * REST_FACTOR;

      return {};
    }
  }
}
