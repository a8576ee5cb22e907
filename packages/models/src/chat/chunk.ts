import { z } from "zod";
import type { JsonObject } from "../json.ts";

/** Servers leave out whatever they like and add fields of their own, so the SDK's types can't be trusted here. */
export interface ChatChunk {
  readonly choices?:
    | readonly { readonly delta?: Delta | null; readonly finish_reason?: string | null }[]
    | null;
  readonly usage?: ChatUsage | null;
}

export interface Delta {
  readonly content?: string | readonly { readonly type?: unknown; readonly text?: string | null }[] | null;
  readonly refusal?: string | null;
  readonly reasoning_content?: string | null;
  readonly reasoning?: string | null;
  readonly reasoning_details?: readonly JsonObject[] | null;
  readonly extra_content?: JsonObject | null;
  readonly tool_calls?: readonly CallDelta[] | null;
}

export interface CallDelta {
  readonly index?: number | null;
  readonly id?: string | null;
  readonly function?: { readonly name?: string | null; readonly arguments?: string | null } | null;
  readonly extra_content?: JsonObject | null;
}

export interface ChatUsage {
  readonly prompt_tokens?: number;
  readonly completion_tokens?: number;
  readonly total_tokens?: number;
  readonly prompt_cache_hit_tokens?: number;
  readonly prompt_tokens_details?: {
    readonly cached_tokens?: number;
    readonly cache_write_tokens?: number;
  } | null;
  readonly cost?: number;
  readonly is_byok?: unknown;
}

const text = z.string().nullish();
const object = z.record(z.string(), z.unknown());
const amount = z.number().nonnegative().optional().catch(undefined);

const callDelta = z.object({
  index: z.number().nullish(),
  id: text,
  function: z
    .object({ name: text, arguments: text.or(object.transform((parsed) => JSON.stringify(parsed))) })
    .nullish(),
  extra_content: object.nullish(),
});

const delta = z.object({
  content: text.or(z.array(z.object({ type: text, text }))),
  refusal: text,
  reasoning_content: text,
  reasoning: text.catch(undefined),
  reasoning_details: z.array(object).nullish(),
  extra_content: object.nullish(),
  tool_calls: z.array(callDelta).nullish(),
});

const usage = z.object({
  prompt_tokens: amount,
  completion_tokens: amount,
  total_tokens: amount,
  prompt_cache_hit_tokens: amount,
  prompt_tokens_details: z.object({ cached_tokens: amount, cache_write_tokens: amount }).nullish(),
  cost: amount,
  is_byok: z.unknown().optional(),
});

export const chatChunk: z.ZodType<ChatChunk> = z.object({
  choices: z.array(z.object({ delta: delta.nullish(), finish_reason: text })).nullish(),
  usage: usage.nullish(),
});
