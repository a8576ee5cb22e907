import type { ModelOptions } from "../options.ts";
import { readTarget } from "../target.ts";
import type { Embedder } from "./embedder.ts";
import { LocalEmbedder } from "./local.ts";
import { providedEmbedder } from "./provided.ts";

const SOURCES = ["local", "openai", "compatible"] as const;

export interface EmbedderOptions extends Pick<ModelOptions, "apiKey" | "baseUrl"> {
  /** For `local/MODEL`: where @huggingface/transformers is installed, and where models are kept. */
  readonly folder?: string | undefined;
}

/** Splits `SOURCE/MODEL` at its first slash. Undefined if the source is unknown or the model is missing. */
export function parseEmbedderId(id: string): { source: (typeof SOURCES)[number]; name: string } | undefined {
  const source = SOURCES.find((known) => id.startsWith(`${known}/`));
  const name = id.slice(id.indexOf("/") + 1);

  return source && name !== "" ? { source, name } : undefined;
}

/** Starts and contacts nothing until it is used. Throws if the id or an option is malformed. */
export function createEmbedder(id: string, { folder, apiKey, baseUrl }: EmbedderOptions): Embedder {
  const parsed = parseEmbedderId(id);
  if (!parsed) {
    throw new RangeError(
      `${JSON.stringify(id)} is not an embedding model. Write SOURCE/MODEL, with one of: ${SOURCES.join(", ")}.`,
    );
  }

  if (parsed.source !== "local") return providedEmbedder(readTarget(id, { apiKey, baseUrl }));
  if (folder === undefined) throw new RangeError(`${id} needs a folder to keep its library and models in.`);

  return new LocalEmbedder(parsed.name, folder);
}
