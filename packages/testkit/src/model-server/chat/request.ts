import { z } from "zod";
import { imageUrl } from "../images.ts";
import { ignored, jsonObject, partsOrString, toolName } from "../shapes.ts";

const callId = z.string().min(1).max(40);

const part = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("text"), text: z.string() }),
  z.strictObject({
    type: z.literal("image_url"),
    image_url: z.strictObject({ url: imageUrl, detail: z.enum(["auto", "low", "high"]).optional() }),
    ...ignored("prompt_cache_breakpoint"),
  }),
  z.looseObject({ type: z.enum(["input_audio", "file", "refusal", "thinking"]) }),
]);
const content = partsOrString(part, "text");

const toolCall = z.strictObject({
  id: callId,
  type: z.literal("function"),
  function: z.strictObject({ name: z.string().min(1), arguments: z.string() }),
  extra_content: z.object({ google: z.object({ thought_signature: z.string() }).optional() }).optional(),
  ...ignored("index"),
});

const assistantMessage = z.strictObject({
  role: z.literal("assistant"),
  content: content.nullish(),
  tool_calls: z.array(toolCall).min(1).optional(),
  reasoning_content: z.string().nullish(),
  reasoning_details: z.array(jsonObject).nullish(),
  ...ignored("name", "refusal", "annotations", "audio", "reasoning", "extra_content"),
});

const message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.enum(["system", "developer", "user"]), content, ...ignored("name") }),
  z.strictObject({ role: z.literal("tool"), tool_call_id: callId, content, ...ignored("name") }),
  assistantMessage,
]);

const tool = z.strictObject({
  type: z.literal("function"),
  function: z.strictObject({
    name: toolName,
    description: z.string().optional(),
    parameters: jsonObject.optional(),
    strict: z.boolean().nullish(),
  }),
});

const format = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["text", "json_object"]) }),
  z.strictObject({
    type: z.literal("json_schema"),
    json_schema: z.strictObject({
      name: toolName,
      schema: jsonObject,
      strict: z.boolean().nullish(),
      ...ignored("description"),
    }),
  }),
]);

export const chatRequest = z.strictObject({
  model: z.string().min(1),
  messages: z.array(message).min(1),
  tools: z.array(tool).min(1).default([]),
  tool_choice: z.union([z.enum(["none", "auto", "required"]), jsonObject]).optional(),
  response_format: format.optional(),
  max_tokens: z.int().positive().nullish(),
  max_completion_tokens: z.int().positive().nullish(),
  reasoning_effort: z.string().nullish(),
  stream: z.boolean().nullish(),
  stream_options: z
    .strictObject({ include_usage: z.boolean().optional(), ...ignored("include_obfuscation") })
    .nullish(),
  ...ignored(
    "audio",
    "frequency_penalty",
    "logit_bias",
    "logprobs",
    "metadata",
    "modalities",
    "moderation",
    "n",
  ),
  ...ignored(
    "parallel_tool_calls",
    "prediction",
    "presence_penalty",
    "prompt_cache_key",
    "prompt_cache_options",
  ),
  ...ignored("prompt_cache_retention", "safety_identifier", "seed", "service_tier", "stop", "store"),
  ...ignored("temperature", "top_logprobs", "top_p", "user", "verbosity", "web_search_options"),
});

export type ChatRequest = z.infer<typeof chatRequest>;
export type ChatMessage = z.infer<typeof message>;

export function outputCapOf(body: ChatRequest): number | undefined {
  return body.max_completion_tokens ?? body.max_tokens ?? undefined;
}
