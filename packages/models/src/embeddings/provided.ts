import { z } from "zod";
import { ModelError } from "../failure.ts";
import { setUpFault, type Target } from "../target.ts";
import { explain } from "../wire/explain.ts";
import type { Embedder } from "./embedder.ts";

const answer = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()).min(1) })),
});

/** A model behind OpenAI's `/embeddings`, at OpenAI or at a server that copies it. */
export function providedEmbedder(target: Target): Embedder {
  return {
    id: target.issuer,

    async embed(texts, signal) {
      const fault = setUpFault(target);
      if (fault) throw fault;

      const { data } = answer.safeParse(await request(target, texts, signal));
      const vectors = data?.data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
      if (vectors?.length === texts.length) return vectors;

      throw new ModelError(
        `${target.id} did not answer with one vector for each text. Check that RETINUE_EMBEDDINGS names an embedding model.`,
        { kind: "outage" },
      );
    },
  };
}

async function request(target: Target, texts: readonly string[], signal: AbortSignal): Promise<unknown> {
  const { OpenAIClient } = await import("../wire/openai-client.ts");

  // Left to itself the SDK asks for base64, which not every compatible server has.
  const body = { model: target.model, input: [...texts], encoding_format: "float" as const };

  try {
    return await new OpenAIClient(target).embeddings.create(body, { signal });
  } catch (thrown) {
    signal.throwIfAborted();

    const error = explain(thrown, target, false);
    if (error.failure.kind !== "unknown-model") throw error;

    throw new ModelError(
      `${target.id} is not offered for embeddings. Check RETINUE_EMBEDDINGS, and the provider's address.`,
      error.failure,
    );
  }
}
