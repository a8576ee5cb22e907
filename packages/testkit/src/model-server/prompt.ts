import type { ModelRequest, Protocol, ScriptedCall, SeenMessage } from "./script.ts";

export const CHARACTERS_PER_TOKEN = 4;
const ATTACHMENT_TOKENS = 1_500;

/** A request with its protocol's spelling taken off. */
export interface Prompt {
  readonly model: string;
  readonly streams: boolean;
  readonly outputCap: number | undefined;
  readonly system: string;
  readonly tools: readonly string[];
  readonly schema: unknown;
  readonly messages: readonly SeenMessage[];
  /** Everything that the model reads, in the order that a cache sees it. */
  readonly blocks: readonly Block[];
}

export interface Block {
  readonly role: string;
  readonly content: string;
  /** What the block counts for, where that is not the length of its content. */
  readonly characters?: number;
  readonly breakpoint?: "5m" | "1h" | undefined;
}

/** An image or a file costs the same whatever its size, since its bytes are not read as text. */
export function attachmentBlock(role: string, attachment: unknown): Block {
  return { role, content: JSON.stringify(attachment), characters: ATTACHMENT_TOKENS * CHARACTERS_PER_TOKEN };
}

export function jsonBlocks(role: string, values: readonly unknown[]): Block[] {
  return values
    .filter((value) => value !== undefined)
    .map((value) => ({ role, content: JSON.stringify(value) }));
}

export function charactersIn(block: Block): number {
  return block.characters ?? block.content.length;
}

export function toTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

export function countTokens(blocks: readonly Block[]): number {
  return toTokens(blocks.reduce((sum, block) => sum + charactersIn(block), 0));
}

export function toModelRequest(protocol: Protocol, prompt: Prompt, body: ModelRequest["body"]): ModelRequest {
  const { model, system, tools, messages, schema } = prompt;
  const lastTurn = messages.findLastIndex((message) => message.role === "assistant");

  return {
    protocol,
    model,
    system,
    tools,
    messages,
    latest: messages.slice(lastTurn + 1),
    text: [system, ...messages.map(searchableText)].join("\n"),
    schema,
    tokens: countTokens(prompt.blocks),
    body,
  };
}

export function searchableText(message: SeenMessage): string {
  if (message.role !== "assistant") return message.text;

  const calls = message.calls.map((call) => `${call.name} ${argumentsText(call)}`);
  return [message.text, ...calls].join("\n");
}

export function argumentsText(call: ScriptedCall): string {
  return typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments);
}

/** The object that the text spells, or else the text itself. */
export function parseArguments(text: string): ScriptedCall["arguments"] {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : text;
  } catch {
    return text;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
