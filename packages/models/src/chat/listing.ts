import type OpenAI from "openai";
import { z } from "zod";
import type { Listing } from "../protocol.ts";
import type { Target } from "../target.ts";
import { isNotServed } from "../wire/complaint.ts";

/** The owners that llama.cpp and Ollama give their models. */
const LLAMA_OWNER = "llamacpp";
const OLLAMA_OWNER = "library";

const size = z.int().positive().optional().catch(undefined);
const visionFlag = z.object({ vision: z.boolean() }).optional().catch(undefined);

const listedModel = z.object({
  id: z.string(),
  owned_by: z.string().nullish(),
  /** vLLM */
  max_model_len: size,
  /** OpenRouter */
  context_length: size,
  top_provider: z.object({ context_length: size, max_completion_tokens: size }).nullish(),
  architecture: z
    .object({ input_modalities: z.array(z.string()) })
    .optional()
    .catch(undefined),
  /** Groq */
  context_window: size,
  max_completion_tokens: size,
  /** Mistral */
  max_context_length: size,
  capabilities: visionFlag,
});

const modelList = z.object({ data: z.array(listedModel) });
const llamaProperties = z.object({
  default_generation_settings: z.object({ n_ctx: size }),
  modalities: visionFlag,
});
const ollamaDetails = z.object({ capabilities: z.array(z.string()) });

export async function lookUpListing(client: OpenAI, target: Target, signal: AbortSignal): Promise<Listing> {
  if (target.provider === "ollama") return ollamaListing(client, target, signal);

  const models = modelList.safeParse(await client.get("/models", { signal }).catch(absent)).data?.data ?? [];
  const listed = listingOf(models.find(({ id }) => id === target.model));
  if (listed.context || target.provider !== "compatible") return listed;

  const owners = models.map((model) => model.owned_by);
  const isOllama = owners.includes(OLLAMA_OWNER);
  const served = await (isOllama ? ollamaListing : llamaListing)(client, target, signal);

  return {
    context: served.context,
    output: listed.output,
    vision: served.vision ?? listed.vision,
    isLocal: served.context !== undefined || isOllama || owners.includes(LLAMA_OWNER),
  };
}

function listingOf(model: z.infer<typeof listedModel> | undefined): Listing {
  const routed = model?.top_provider?.context_length ?? model?.context_length;

  return {
    context: routed ?? model?.max_model_len ?? model?.context_window ?? model?.max_context_length,
    output: model?.top_provider?.max_completion_tokens ?? model?.max_completion_tokens,
    vision: model?.architecture?.input_modalities.includes("image") ?? model?.capabilities?.vision,
  };
}

async function llamaListing(client: OpenAI, target: Target, signal: AbortSignal): Promise<Listing> {
  const page = client.get(besideApi(target, "/props"), { signal, query: { model: target.model } });
  const { data: properties } = llamaProperties.safeParse(await page.catch(absent));

  return { context: properties?.default_generation_settings.n_ctx, vision: properties?.modalities?.vision };
}

/** The context on this page is the one that the model was trained for, and not the one that is served. */
async function ollamaListing(client: OpenAI, target: Target, signal: AbortSignal): Promise<Listing> {
  const page = client.post(besideApi(target, "/api/show"), { signal, body: { model: target.model } });
  const { data: details } = ollamaDetails.safeParse(await page.catch(absent));

  return { vision: details?.capabilities.includes("vision") };
}

function besideApi({ baseUrl }: Target, path: string): string {
  return baseUrl.replace(/\/v1$/, "") + path;
}

function absent(error: unknown): undefined {
  if (isNotServed(error)) return undefined;
  throw error;
}
