import type {
  Response,
  ResponseOutputItem,
  ResponseStreamEvent,
  ResponseUsage,
} from "openai/resources/responses/responses";
import { unusableEnding } from "../failure.ts";
import type { Reply } from "../model.ts";
import type { Draft, Exchange, TokenCounts } from "../protocol.ts";
import { StreamedError } from "../wire/complaint.ts";

export async function* readResponse(events: AsyncIterable<ResponseStreamEvent>): Exchange {
  const items: ResponseOutputItem[] = [];
  let streamed = "";
  let response: Response | undefined;

  for await (const event of events) {
    if (event.type === "error") throw new StreamedError(event);
    if (event.type === "response.failed") throw new StreamedError(event.response.error ?? {});

    // The encrypted reasoning to keep is the one in this event.
    if (event.type === "response.output_item.done") items.push(event.item);
    if (event.type === "response.completed" || event.type === "response.incomplete")
      response = event.response;

    const isText = event.type === "response.output_text.delta" || event.type === "response.refusal.delta";
    const text = isText ? event.delta : "";
    streamed += text;
    yield text ? { kind: "text", text } : { kind: "activity" };
  }

  return response && draftOf(response, items.length > 0 ? items : (response.output ?? []), streamed);
}

function draftOf(response: Response, items: readonly ResponseOutputItem[], streamed: string): Draft {
  const parts = items.flatMap((item) => (item.type === "message" ? item.content : []));
  const text = parts.map((part) => (part.type === "refusal" ? part.refusal : part.text)).join("");
  const isRefusal = parts.some(({ type }) => type === "refusal");

  const calls = items
    .filter((item) => item.type === "function_call")
    .map((item) => ({ id: item.call_id, name: item.name, arguments: item.arguments }));

  return {
    text: text || streamed,
    calls,
    ending: isRefusal ? "refused" : endingOf(response),
    original: replayable(items),
    tokens: response.usage ? tokensOf(response.usage) : undefined,
  };
}

function endingOf({ status, incomplete_details: details }: Response): Reply["ending"] {
  if (status !== "incomplete") return "complete";
  if (details?.reason === "content_filter") return "refused";

  const reason = details?.reason ?? "max_output_tokens";
  if (reason.startsWith("max_")) return "truncated";
  throw unusableEnding(reason);
}

/** Nothing is stored at OpenAI, so reasoning can go back only with its content and the item that followed it. */
function replayable(items: readonly ResponseOutputItem[]): ResponseOutputItem[] | undefined {
  const kept = items.slice(0, items.findLastIndex(({ type }) => type !== "reasoning") + 1);
  const isWhole = kept.every((item) => item.type !== "reasoning" || item.encrypted_content);

  return isWhole && kept.length > 0 ? kept : undefined;
}

function tokensOf(usage: ResponseUsage): TokenCounts | undefined {
  if (!usage.input_tokens) return undefined;

  return {
    inputTokens: usage.input_tokens,
    cacheReadTokens: usage.input_tokens_details?.cached_tokens ?? 0,
    cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens ?? 0,
    outputTokens: usage.output_tokens ?? 0,
  };
}
