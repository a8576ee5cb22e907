import { unusableEnding } from "../failure.ts";
import type { Reply } from "../model.ts";
import type { Draft, Exchange, TokenCounts } from "../protocol.ts";
import { StreamedError } from "../wire/complaint.ts";
import { addCallDelta, type GrowingCall } from "./calls.ts";
import { type ChatChunk, type ChatUsage, chatChunk, type Delta } from "./chunk.ts";
import type { Dialect } from "./dialect.ts";
import type { Extras } from "./original.ts";
import { GrowingReasoning } from "./reasoning.ts";

/** The SDK's own accumulator is not used: it loses reasoning, calls with no index, and content sent as parts. */
export async function* readCompletion(chunks: AsyncIterable<unknown>, dialect: Dialect): Exchange {
  const completion = new GrowingCompletion();

  for await (const chunk of chunks) {
    const text = completion.add(chatChunk.parse(chunk));
    yield text ? { kind: "text", text } : { kind: "activity" };
  }

  return completion.draft(dialect);
}

class GrowingCompletion {
  readonly #calls: GrowingCall[] = [];
  readonly #reasoning = new GrowingReasoning();
  #text = "";
  #isRefusal = false;
  #finishReason = "";
  #usage: ChatUsage = {};

  /** Returns any text to show. */
  add({ choices, usage }: ChatChunk): string {
    const delta = choices?.[0]?.delta ?? {};
    this.#finishReason = choices?.[0]?.finish_reason || this.#finishReason;
    if (usage?.prompt_tokens) this.#usage = usage;

    this.#reasoning.add(delta);
    for (const call of delta.tool_calls ?? []) addCallDelta(this.#calls, call);

    const text = textOf(delta.content) + (delta.refusal ?? "");
    this.#isRefusal ||= Boolean(delta.refusal);
    this.#text += text;
    return text;
  }

  draft(dialect: Dialect): Draft | undefined {
    if (this.#finishReason === "") return undefined;

    const calls = this.#calls.filter((call) => call.name !== "" || call.arguments !== "");
    const extras: Extras = { message: this.#reasoning.fields(), calls: calls.map((call) => call.extras) };
    const hasExtras = [extras.message, ...extras.calls].some((fields) => Object.keys(fields).length > 0);

    return {
      text: this.#text,
      calls,
      ending: this.#isRefusal ? "refused" : endingOf(this.#finishReason),
      original: hasExtras ? extras : undefined,
      tokens: tokensOf(this.#usage),
      // With the account's own vendor key, the figure is only OpenRouter's fee.
      charged: dialect.reportsCost && !this.#usage.is_byok ? this.#usage.cost : undefined,
    };
  }
}

function textOf(content: Delta["content"]): string {
  if (typeof content === "string") return content;

  return (content ?? []).map((part) => (part.type === "text" ? (part.text ?? "") : "")).join("");
}

/** Servers have many words for a normal ending, and say `stop` after calls, so only the bad ones are listed. */
function endingOf(reason: string): Reply["ending"] {
  if (/^(error|abort|insufficient_system_resource)$/.test(reason))
    throw new StreamedError({ message: reason });
  if (/malformed/i.test(reason)) throw unusableEnding(reason);
  if (/length|max_tokens/i.test(reason)) return "truncated";

  return /content_filter|safety|refusal/i.test(reason) ? "refused" : "complete";
}

function tokensOf(usage: ChatUsage): TokenCounts | undefined {
  const { prompt_tokens: inputTokens, prompt_tokens_details: details } = usage;
  if (!inputTokens) return undefined;

  return {
    inputTokens,
    cacheReadTokens: details?.cached_tokens ?? usage.prompt_cache_hit_tokens ?? 0,
    cacheWriteTokens: details?.cache_write_tokens ?? 0,
    // Gemini and xAI bill reasoning, but count it only in the total.
    outputTokens: Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - inputTokens),
  };
}
