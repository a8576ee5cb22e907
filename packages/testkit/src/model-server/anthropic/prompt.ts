import { decodeImage } from "../images.ts";
import { attachmentBlock, type Block, charactersIn, jsonBlocks, type Prompt } from "../prompt.ts";
import type { SeenImage } from "../script.ts";
import { Transcript } from "../transcript.ts";
import { type ContentBlock, type MessagesRequest, placedBlocks, withoutBreakpoints } from "./request.ts";

export function readPrompt(body: MessagesRequest): Prompt {
  const transcript = new Transcript();

  for (const { role, block } of placedBlocks(body)) {
    if (block.type === "tool_result") transcript.result(block.tool_use_id, textOf(block), imagesOf(block));
    else if (block.type === "tool_use") {
      transcript.assistant("", [{ id: block.id, name: block.name, arguments: block.input }]);
    } else if (role === "assistant") transcript.assistant(textOf(block));
    else if (block.type === "text") transcript.user(block.text);
    else transcript.userImages(imagesOf(block));
  }

  return {
    model: body.model,
    streams: body.stream,
    outputCap: body.max_tokens,
    system: body.system.map(textOf).join("\n"),
    tools: body.tools.map(({ name }) => name),
    schema: body.output_config?.format?.schema,
    messages: transcript.messages,
    blocks: promptBlocks(body),
  };
}

export function promptBlocks(body: MessagesRequest): Block[] {
  const blocks: Block[] = [
    ...body.tools.map((tool) => ({
      role: "tools",
      content: withoutBreakpoints(tool),
      breakpoint: tool.cache_control?.ttl,
    })),
    ...jsonBlocks("schema", [body.output_config?.format?.schema]),
    ...body.system.map((block) => toBlock("system", block)),
    ...placedBlocks(body).map(({ role, block }) => toBlock(role, block)),
  ];

  // A breakpoint on the request itself stands on its last block.
  const last = blocks.at(-1);
  return last && body.cache_control
    ? blocks.with(-1, { ...last, breakpoint: body.cache_control.ttl })
    : blocks;
}

function toBlock(role: string, block: ContentBlock): Block {
  return {
    role,
    content: withoutBreakpoints(block),
    characters: sizeOf(block),
    breakpoint: breakpointOf(block),
  };
}

function breakpointOf(block: ContentBlock): Block["breakpoint"] {
  const own = "cache_control" in block ? block.cache_control?.ttl : undefined;

  return own ?? partsOf(block).map(breakpointOf).find(Boolean);
}

function sizeOf(block: ContentBlock): number {
  if ("source" in block) return charactersIn(attachmentBlock("user", block.type));
  if ("input" in block) return block.name.length + JSON.stringify(block.input).length;
  if (block.type === "thinking") return block.thinking.length;
  if (block.type === "tool_result") return partsOf(block).reduce((sum, part) => sum + sizeOf(part), 0);
  return textOf(block).length;
}

function textOf(block: ContentBlock): string {
  if (block.type === "text") return block.text;

  return partsOf(block)
    .flatMap((part) => (part.type === "text" ? part.text : []))
    .join("\n");
}

function imagesOf(block: ContentBlock): SeenImage[] {
  if (block.type !== "image") return partsOf(block).flatMap(imagesOf);

  const { source } = block;
  return source.type === "base64" ? [decodeImage(source.media_type, source.data)] : [];
}

function partsOf(block: ContentBlock): ContentBlock[] {
  if (block.type !== "tool_result") return [];

  return typeof block.content === "string" ? [{ type: "text", text: block.content }] : block.content;
}
