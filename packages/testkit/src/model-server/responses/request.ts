import { z } from "zod";
import { imageUrl } from "../images.ts";
import { isRecord } from "../prompt.ts";
import { ignored, jsonObject, partsOrString, toolName } from "../shapes.ts";

const callId = z.string().min(1).max(64);

const image = z
  .strictObject({
    type: z.literal("input_image"),
    image_url: imageUrl.nullish(),
    file_id: z.string().nullish(),
    detail: z.enum(["low", "high", "auto", "original"]).nullish(),
    ...ignored("prompt_cache_breakpoint"),
  })
  .refine((part) => !part.image_url !== !part.file_id, "Provide exactly one of 'image_url' and 'file_id'");

const inputPart = z.discriminatedUnion("type", [
  z.looseObject({ type: z.literal("input_text"), text: z.string() }),
  image,
  z.looseObject({ type: z.literal("input_file") }),
]);

const outputPart = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("output_text"), text: z.string(), ...ignored("annotations", "logprobs") }),
  z.strictObject({ type: z.literal("refusal"), refusal: z.string() }),
]);

const messageFields = {
  type: z.literal("message"),
  id: z.string().startsWith("msg").optional(),
  ...ignored("status"),
};

const message = z.discriminatedUnion("role", [
  z.strictObject({
    ...messageFields,
    role: z.enum(["user", "system", "developer"]),
    content: partsOrString(inputPart, "input_text"),
  }),
  z.strictObject({
    ...messageFields,
    role: z.literal("assistant"),
    content: partsOrString(outputPart, "output_text"),
    phase: z.enum(["commentary", "final_answer"]).nullish(),
  }),
]);

const reasoning = z.strictObject({
  type: z.literal("reasoning"),
  id: z.string().startsWith("rs"),
  summary: z.array(z.strictObject({ type: z.literal("summary_text"), text: z.string() })),
  encrypted_content: z.string().nullish(),
  ...ignored("content", "status"),
});

const functionCall = z.strictObject({
  type: z.literal("function_call"),
  id: z.string().startsWith("fc").optional(),
  call_id: callId,
  name: z.string().regex(/^[a-zA-Z0-9_-]+$/),
  arguments: z.string(),
  ...ignored("status", "caller", "namespace"),
});

const functionOutput = z.strictObject({
  type: z.literal("function_call_output"),
  id: z.string().nullish(),
  call_id: callId,
  output: partsOrString(inputPart, "input_text"),
  ...ignored("status", "caller"),
});

const item = z.preprocess(
  (value) => (isRecord(value) ? { type: "message", ...value } : value),
  z.discriminatedUnion("type", [message, reasoning, functionCall, functionOutput]),
);

const tool = z.strictObject({
  type: z.literal("function"),
  name: toolName,
  description: z.string().nullish(),
  parameters: jsonObject.nullish(),
  strict: z.boolean().nullish(),
  ...ignored("allowed_callers", "defer_loading", "output_schema"),
});

const format = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["text", "json_object"]) }),
  z.strictObject({
    type: z.literal("json_schema"),
    name: toolName,
    schema: jsonObject,
    strict: z.boolean().nullish(),
    ...ignored("description"),
  }),
]);

export const responsesRequest = z.strictObject({
  model: z.string().min(1),
  instructions: z.string().nullish(),
  input: z.preprocess(
    (input) => (typeof input === "string" ? [{ role: "user", content: input }] : input),
    z.array(item).min(1),
  ),
  tools: z.array(tool).default([]),
  text: z.strictObject({ format: format.optional(), ...ignored("verbosity") }).optional(),
  max_output_tokens: z.int().min(16).nullish(),
  reasoning: z.looseObject({ summary: z.enum(["auto", "concise", "detailed"]).nullish() }).nullish(),
  include: z.array(z.string()).nullish(),
  prompt_cache_key: z.string().max(64).nullish(),
  previous_response_id: z.string().nullish(),
  store: z.boolean().nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.strictObject(ignored("include_obfuscation")).nullish(),
  ...ignored(
    "background",
    "context_management",
    "conversation",
    "metadata",
    "moderation",
    "parallel_tool_calls",
  ),
  ...ignored("prompt", "prompt_cache_options", "prompt_cache_retention", "safety_identifier", "service_tier"),
  ...ignored("temperature", "tool_choice", "top_logprobs", "top_p", "truncation", "user"),
});

export type ResponsesRequest = z.infer<typeof responsesRequest>;
export type Item = z.infer<typeof item>;
export type Part = z.infer<typeof inputPart> | z.infer<typeof outputPart>;
