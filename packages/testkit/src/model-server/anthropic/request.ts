import { z } from "zod";
import { imageFault } from "../images.ts";
import { ignored, jsonObject, partsOrString, toolName } from "../shapes.ts";

const cacheControl = z
  .strictObject({ type: z.literal("ephemeral"), ttl: z.enum(["5m", "1h"]).default("5m") })
  .nullish();

const callId = z.string().regex(/^[a-zA-Z0-9_-]+$/);

const text = z.strictObject({
  type: z.literal("text"),
  text: z.string().regex(/\S/, "text content blocks must contain non-whitespace text"),
  cache_control: cacheControl,
  ...ignored("citations"),
});

const base64Source = z
  .strictObject({ type: z.literal("base64"), media_type: z.string(), data: z.string() })
  .superRefine(({ media_type: mediaType, data }, context) => {
    const fault = imageFault(mediaType, data);
    if (fault) context.addIssue({ code: "custom", message: fault });
  });

const image = z.strictObject({
  type: z.literal("image"),
  source: z.discriminatedUnion("type", [
    base64Source,
    z.strictObject({ type: z.literal("url"), url: z.url({ protocol: /^https?$/ }) }),
    z.strictObject({ type: z.literal("file"), file_id: z.string() }),
  ]),
  cache_control: cacheControl,
  ...ignored("transformations"),
});

const document = z.looseObject({
  type: z.literal("document"),
  source: jsonObject,
  cache_control: cacheControl,
});

const toolResult = z.strictObject({
  type: z.literal("tool_result"),
  tool_use_id: callId,
  content: z.union([z.string(), z.array(z.discriminatedUnion("type", [text, image, document]))]).default(""),
  is_error: z.boolean().default(false),
  cache_control: cacheControl,
  ...ignored("status", "toolset_name"),
});

const toolUse = z.strictObject({
  type: z.enum(["tool_use", "server_tool_use"]),
  id: callId,
  name: z.string().min(1).max(200),
  input: jsonObject,
  cache_control: cacheControl,
  ...ignored("caller", "toolset_name"),
});

const thinking = z.strictObject({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() });
const redactedThinking = z.strictObject({ type: z.literal("redacted_thinking"), data: z.string() });

const userBlock = z.discriminatedUnion("type", [text, image, document, toolResult]);
const assistantBlock = z.discriminatedUnion("type", [text, toolUse, thinking, redactedThinking]);

// Some models take a system message in mid-conversation. The strictest do not.
const message = z.discriminatedUnion("role", [
  z.strictObject({ role: z.literal("user"), content: partsOrString(userBlock, "text") }),
  z.strictObject({ role: z.literal("assistant"), content: partsOrString(assistantBlock, "text") }),
]);

const tool = z.strictObject({
  type: z.literal("custom").nullish(),
  name: toolName,
  description: z.string().optional(),
  input_schema: jsonObject,
  strict: z.boolean().optional(),
  cache_control: cacheControl,
  ...ignored("allowed_callers", "defer_loading", "eager_input_streaming", "input_examples"),
});

export const messagesRequest = z.strictObject({
  model: z.string().min(1),
  max_tokens: z.int().positive(),
  messages: z.array(message).min(1),
  system: partsOrString(text, "text").default([]),
  tools: z.array(tool).default([]),
  tool_choice: z.looseObject({ type: z.enum(["auto", "any", "tool", "none"]) }).optional(),
  thinking: z.looseObject({ type: z.enum(["enabled", "disabled", "adaptive", "between_tools"]) }).optional(),
  output_config: z
    .strictObject({
      effort: z.enum(["low", "medium", "high", "xhigh", "max"]).nullish(),
      format: z.strictObject({ type: z.literal("json_schema"), schema: jsonObject }).nullish(),
    })
    .optional(),
  cache_control: cacheControl,
  stream: z.boolean().default(false),
  ...ignored(
    "container",
    "diagnostics",
    "inference_geo",
    "metadata",
    "service_tier",
    "speed",
    "stop_sequences",
  ),
});

export type MessagesRequest = z.infer<typeof messagesRequest>;
export type ContentBlock = z.infer<typeof userBlock> | z.infer<typeof assistantBlock>;

export interface PlacedBlock {
  readonly role: "user" | "assistant";
  readonly block: ContentBlock;
  /** Where it stands, as an error names it. */
  readonly path: string;
}

/** Every block of every message. The API joins messages of one role, so their borders mean nothing. */
export function placedBlocks({ messages }: MessagesRequest): PlacedBlock[] {
  return messages.flatMap(({ role, content }, messageIndex) =>
    content.map((block, index) => ({ role, block, path: `messages.${messageIndex}.content.${index}` })),
  );
}

/** JSON of a tool or a block, without the breakpoints that may move freely. */
export function withoutBreakpoints(item: object): string {
  const hasParts = "content" in item && Array.isArray(item.content);
  const parts = hasParts ? { content: (item.content as object[]).map(withoutBreakpoints) } : {};

  return JSON.stringify({ ...item, ...parts, cache_control: undefined });
}
