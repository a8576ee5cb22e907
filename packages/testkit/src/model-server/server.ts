import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { type ModelRefusal, type ServerState, sendJson } from "./exchange.ts";
import { route } from "./routes.ts";
import type { EmbeddingScript, ModelRequest, Script } from "./script.ts";

export interface ModelServerOptions {
  readonly script: Script;
  /** Answers `/v1/embeddings`. Without it, the server has no embedding model. */
  readonly embeddings?: EmbeddingScript | undefined;
  /** 200,000 unless given. A token is four characters. */
  readonly contextTokens?: number | undefined;
  /** The highest output cap that a request may set: 128,000 unless given. A reply is cut at its cap. */
  readonly outputTokens?: number | undefined;
  /** The only key that is accepted. Without one, any key or none will do. */
  readonly apiKey?: string | undefined;
  /** A free one unless given. */
  readonly port?: number | undefined;
  /** Keeps only the newest tokens of a longer prompt, and says nothing of it, as a local Ollama does. */
  readonly truncatesAt?: number | undefined;
  /** Whether the listings and llama.cpp's `/props` give the limits and `vision`. They do unless this is false. */
  readonly advertisesLimits?: boolean | undefined;
  /** Whether the model takes images, at 1,500 tokens each. It does unless this is false. */
  readonly vision?: boolean | undefined;
  /** A larger request for a reply gets a 413. Unless given, it is Anthropic's 32 MB or OpenAI's 512 MB. */
  readonly requestBytes?: number | undefined;
}

export interface ModelServer {
  /** The origin, which is Anthropic's base URL. The other two protocols add `/v1`. */
  readonly url: string;
  /** The requests that reached the script, in order of arrival. */
  readonly requests: ModelRequest[];
  readonly refusals: ModelRefusal[];
  /** What the script threw. The client got a 400 for each. */
  readonly scriptErrors: unknown[];
  /** Replaces the script for requests yet to come. */
  play(script: Script): void;
  /** Ends hanging requests too. */
  close(): Promise<void>;
}

/** Serves a scripted model on loopback, over three protocols, and refuses what their real servers refuse. */
export async function startModelServer(options: ModelServerOptions): Promise<ModelServer> {
  const { script, apiKey, truncatesAt, requestBytes, vision = true, port = 0 } = options;
  const { contextTokens = 200_000, outputTokens = 128_000, advertisesLimits = true } = options;
  const state: ServerState = {
    script,
    embeddings: options.embeddings,
    settings: { contextTokens, outputTokens, apiKey, truncatesAt, advertisesLimits, requestBytes, vision },
    requests: [],
    refusals: [],
    scriptErrors: [],
    cachedPrefixes: new Set(),
  };

  // Idle connections stay open, so that a slow client never reuses one just as it is being closed.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
    route(state, incoming, outgoing).catch((error: unknown) => {
      sendJson(outgoing, 500, { error: { message: `The scripted model server failed: ${String(error)}` } });
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: state.requests,
    refusals: state.refusals,
    scriptErrors: state.scriptErrors,

    play(next) {
      state.script = next;
    },

    close() {
      return new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      });
    },
  };
}
