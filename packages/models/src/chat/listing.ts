import type OpenAI from "openai";
import { z } from "zod";
import type { Listing } from "../protocol.ts";
import type { Target } from "../target.ts";
import { isNotServed } from "../wire/complaint.ts";

/** The owners that llama.cpp and Ollama give their models. */
const LOCAL_OWNERS = ["llamacpp", "library"];

const size = z.int().positive().optional().catch(undefined);

const listedModel = z.object({
  id: z.string(),
  owned_by: z.string().nullish(),
  /** vLLM */
  max_model_len: size,
  /** OpenRouter */
  context_length: size,
  top_provider: z.object({ context_length: size, max_completion_tokens: size }).nullish(),
  /** Groq */
  context_window: size,
  max_completion_tokens: size,
  /** Mistral */
  max_context_length: size,
});

const modelList = z.object({ data: z.array(listedModel) });
const llamaProperties = z.object({ default_generation_settings: z.object({ n_ctx: size }) });

export async function lookUpListing(client: OpenAI, target: Target, signal: AbortSignal): Promise<Listing> {
  const models = modelList.safeParse(await client.get("/models", { signal }).catch(absent)).data?.data ?? [];
  const model = models.find(({ id }) => id === target.model);

  const routed = model?.top_provider?.context_length ?? model?.context_length;
  const context = routed ?? model?.max_model_len ?? model?.context_window ?? model?.max_context_length;
  const output = model?.top_provider?.max_completion_tokens ?? model?.max_completion_tokens;
  if (context || target.provider !== "compatible") return { context, output };

  const served = await llamaContext(client, target, signal);
  const isLocal =
    served !== undefined || models.some((listed) => LOCAL_OWNERS.includes(listed.owned_by ?? ""));
  return { context: served, output, isLocal };
}

/** llama.cpp gives the size that it serves on a page beside `/v1`. */
async function llamaContext(
  client: OpenAI,
  target: Target,
  signal: AbortSignal,
): Promise<number | undefined> {
  const url = `${target.baseUrl.replace(/\/v1$/, "")}/props`;
  const properties = await client.get(url, { signal, query: { model: target.model } }).catch(absent);

  return llamaProperties.safeParse(properties).data?.default_generation_settings.n_ctx;
}

function absent(error: unknown): undefined {
  if (isNotServed(error)) return undefined;
  throw error;
}
