import { join } from "node:path";
import { createEmbedder, type Embedder, parseEmbedderId } from "@retinue/models";
import type { Settings } from "./settings/settings.ts";

/** Undefined while embeddings are off. Contacts nobody, and gives a provider its own key and no other. */
export function embedderFor({ embeddings = "off", home, providers }: Settings): Embedder | undefined {
  if (embeddings === "off") return undefined;

  const source = parseEmbedderId(embeddings)?.source ?? "local";
  const options = source === "local" ? { folder: join(home, "embeddings") } : { ...providers?.[source] };

  return createEmbedder(embeddings, options);
}
