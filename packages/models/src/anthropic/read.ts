import type Anthropic from "@anthropic-ai/sdk";
import { unusableEnding } from "../failure.ts";
import type { Reply } from "../model.ts";
import type { Draft, Exchange, TokenCounts } from "../protocol.ts";
import type { OriginalBlock } from "./original.ts";

const ENDINGS: Partial<Record<Anthropic.StopReason, Reply["ending"]>> = {
  end_turn: "complete",
  tool_use: "complete",
  stop_sequence: "complete",
  max_tokens: "truncated",
  model_context_window_exceeded: "truncated",
  refusal: "refused",
  pause_turn: "paused",
};

/** The SDK's own accumulator is not used: it mends a cut call's arguments until they look whole. */
export async function* readMessage(events: AsyncIterable<Anthropic.RawMessageStreamEvent>): Exchange {
  const message = new GrowingMessage();
  let hasStopped = false;

  for await (const event of events) {
    const text = message.add(event);
    hasStopped ||= event.type === "message_stop";

    yield text ? { kind: "text", text } : { kind: "activity" };
  }

  return hasStopped ? message.draft() : undefined;
}

class GrowingMessage {
  readonly #blocks = new Map<number, Anthropic.ContentBlock>();
  readonly #arguments = new Map<number, string>();
  #usage: Partial<Anthropic.MessageDeltaUsage> = {};
  #stopReason: Anthropic.StopReason | null = null;

  /** Returns any text to show. */
  add(event: Anthropic.RawMessageStreamEvent): string {
    switch (event.type) {
      case "message_start":
        this.#count(event.message.usage);
        return "";
      case "message_delta":
        this.#count(event.usage);
        this.#stopReason = event.delta.stop_reason ?? this.#stopReason;
        return "";
      case "content_block_start":
        this.#blocks.set(event.index, event.content_block);
        return event.content_block.type === "text" ? event.content_block.text : "";
      case "content_block_delta":
        this.#extend(event);
        return event.delta.type === "text_delta" ? event.delta.text : "";
      default:
        return "";
    }
  }

  draft(): Draft {
    const ending = this.#stopReason && ENDINGS[this.#stopReason];
    if (!ending) throw unusableEnding(this.#stopReason ?? "no stop reason");

    const blocks = [...this.#blocks.values()];
    const calls = [...this.#blocks].flatMap(([index, block]) => {
      if (block.type !== "tool_use") return [];
      return {
        id: block.id,
        name: block.name,
        arguments: this.#arguments.get(index) || JSON.stringify(block.input ?? {}),
      };
    });

    const text = blocks.map((block) => (block.type === "text" ? block.text : "")).join("");
    const hasThinking = blocks.some(({ type }) => type === "thinking" || type === "redacted_thinking");
    const original = hasThinking ? blocks.flatMap(toOriginal) : undefined;
    return { text, calls, ending, original, tokens: this.#tokens() };
  }

  #extend({ index, delta }: Anthropic.RawContentBlockDeltaEvent): void {
    const block = this.#blocks.get(index);

    if (delta.type === "input_json_delta") {
      this.#arguments.set(index, (this.#arguments.get(index) ?? "") + delta.partial_json);
    } else if (delta.type === "text_delta" && block?.type === "text") {
      block.text += delta.text;
    } else if (delta.type === "thinking_delta" && block?.type === "thinking") {
      block.thinking += delta.thinking;
    } else if (delta.type === "signature_delta" && block?.type === "thinking") {
      block.signature = (block.signature ?? "") + delta.signature;
    }
  }

  /** Counts are cumulative, and a later event may leave one null. */
  #count(usage: Partial<Anthropic.MessageDeltaUsage> | undefined): void {
    const stated = Object.entries(usage ?? {}).filter(([, count]) => count !== null);
    this.#usage = { ...this.#usage, ...Object.fromEntries(stated) };
  }

  #tokens(): TokenCounts | undefined {
    const cacheReadTokens = this.#usage.cache_read_input_tokens ?? 0;
    const cacheWriteTokens = this.#usage.cache_creation_input_tokens ?? 0;
    const inputTokens = (this.#usage.input_tokens ?? 0) + cacheReadTokens + cacheWriteTokens;
    if (inputTokens === 0) return undefined;

    return { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens: this.#usage.output_tokens ?? 0 };
  }
}

function toOriginal(block: Anthropic.ContentBlock): OriginalBlock[] {
  if (block.type === "text") return [{ type: "text", text: block.text }];
  if (block.type === "tool_use") return [{ type: "tool_use" }];
  return block.type === "thinking" || block.type === "redacted_thinking" ? [block] : [];
}
