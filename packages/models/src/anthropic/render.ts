import type Anthropic from "@anthropic-ai/sdk";
import { type AssistantTurn, isBlank, type LegalCall, type Turn } from "../history.ts";
import type { AnsweredCall, Image, ToolSpec } from "../model.ts";
import { originalAs } from "../original.ts";
import type { Prompt } from "../protocol.ts";
import { withOutputInstruction } from "../schema/output.prompt.ts";
import { ANTHROPIC_ALLOWANCE, strictSchema } from "../schema/strict.ts";
import { originalBlocks } from "./original.ts";

type Block = Anthropic.ContentBlockParam;

interface WireMessage {
  readonly role: "user" | "assistant";
  readonly content: Block[];
}

const BREAKPOINT = { cache_control: { type: "ephemeral" } } as const;

export function renderMessages(model: string, prompt: Prompt): Anthropic.MessageCreateParamsStreaming {
  const { output, cacheKey } = prompt;
  const schema = output && strictSchema(output.schema, ANTHROPIC_ALLOWANCE);
  const system = output && !schema ? withOutputInstruction(prompt.system, output.schema) : prompt.system;
  const messages = prompt.turns.flatMap(renderTurn);

  return {
    model,
    stream: true,
    max_tokens: prompt.maxOutputTokens,
    tools: renderTools(prompt),
    system: system ? [{ type: "text", text: system, ...(cacheKey ? BREAKPOINT : {}) }] : undefined,
    output_config: schema && { format: { type: "json_schema", schema } },
    messages: cacheKey ? withBreakpoints(messages) : messages,
  };
}

/** They come first, and sessions whose system prompts differ, as any two people's do, can still share them. */
function renderTools({ tools, cacheKey }: Prompt): Anthropic.Tool[] | undefined {
  const rendered = tools.map(renderTool);
  const last = rendered.at(-1);

  return last && (cacheKey ? rendered.with(-1, { ...last, ...BREAKPOINT }) : rendered);
}

function renderTool({ name, description, parameters }: ToolSpec): Anthropic.Tool {
  return { name, description, input_schema: { ...parameters, type: "object" } };
}

/** Neighbouring user messages stay apart: joining them would edit one that has already been sent. */
function renderTurn(turn: Turn): WireMessage[] {
  if (turn.role === "user") return [{ role: "user", content: [{ type: "text", text: turn.text }] }];

  const said: WireMessage = { role: "assistant", content: replayed(turn) ?? rebuilt(turn) };
  return turn.calls.length > 0 ? [said, { role: "user", content: turn.calls.map(renderResult) }] : [said];
}

function replayed(turn: AssistantTurn): Block[] | undefined {
  const blocks = originalAs(originalBlocks, turn);
  const calls = turn.calls.map(renderCall);
  if (blocks?.filter(({ type }) => type === "tool_use").length !== calls.length) return undefined;

  // The API sends blank text blocks, and refuses to take them back.
  return blocks.flatMap((block): Block[] => {
    if (block.type === "tool_use") return calls.splice(0, 1);
    if (block.type === "text" && isBlank(block.text)) return [];
    return block.type === "thinking" && block.signature === "" ? [] : [block];
  });
}

function rebuilt({ text, calls }: AssistantTurn): Block[] {
  const said: Block[] = text ? [{ type: "text", text }] : [];
  return [...said, ...calls.map(renderCall)];
}

function renderCall(call: AnsweredCall): Block {
  return { type: "tool_use", id: call.id, name: call.name, input: JSON.parse(call.arguments) };
}

function renderResult({ id, result: { text, isError, images } }: LegalCall): Block {
  const answer = { type: "tool_result", tool_use_id: id } as const;
  if (images.length === 0) return { ...answer, content: text, is_error: isError || undefined };

  // The API takes nothing but text in a result that is flagged as an error.
  return { ...answer, content: [{ type: "text", text }, ...images.map(renderImage)] };
}

function renderImage({ mediaType, data }: Image): Anthropic.ImageBlockParam {
  return { type: "image", source: { type: "base64", media_type: mediaType, data } };
}

/**
 * Marks where this request ends, and where the one before it ended. A breakpoint looks back only
 * 20 blocks, so after a step with many calls the first mark alone would miss the cache.
 */
function withBreakpoints(messages: readonly WireMessage[]): WireMessage[] {
  const ends = [messages.length - 1, messages.findLastIndex(({ role }) => role === "assistant") - 1];

  return messages.map(({ role, content }, index) => {
    const last = content.at(-1);
    const isMarked = ends.includes(index) && (last?.type === "text" || last?.type === "tool_result");

    return { role, content: isMarked ? content.with(-1, { ...last, ...BREAKPOINT }) : content };
  });
}
