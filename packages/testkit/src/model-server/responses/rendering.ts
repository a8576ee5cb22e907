import { namedEvent, type Rendering, type TypedEvent, type Usage } from "../dialect.ts";
import { type Call, isCutShort, newId, pieces, type Reply } from "../reply.ts";
import { encryptReasoning } from "./reasoning.ts";
import type { ResponsesRequest } from "./request.ts";

interface StreamedItem {
  readonly id: string;
  readonly added: object;
  readonly progress: readonly TypedEvent[];
  readonly done: object;
}

export function render(body: ResponsesRequest, reply: Reply, usage: Usage): Rendering {
  const items = outputOf(body, reply);
  const status = isCutShort(reply) ? "incomplete" : "completed";

  const begun = {
    id: newId("resp_"),
    object: "response",
    created_at: 0,
    model: body.model,
    status: "in_progress",
    store: body.store ?? true,
    error: null,
    incomplete_details: null,
    output: [],
    usage: null,
  };
  const whole = {
    ...begun,
    status,
    incomplete_details: isCutShort(reply) ? { reason: "max_output_tokens" } : null,
    output: items.map(({ done }) => done),
    usage: {
      input_tokens: usage.promptTokens,
      input_tokens_details: { cached_tokens: usage.readTokens, cache_write_tokens: 0 },
      output_tokens: reply.tokens,
      output_tokens_details: { reasoning_tokens: reply.thinkingTokens },
      total_tokens: usage.promptTokens + reply.tokens,
    },
  };

  const events = [
    { type: "response.created", response: begun },
    { type: "response.in_progress", response: begun },
    ...items.flatMap(itemEvents),
    { type: `response.${status}`, response: whole },
  ];
  return { whole, events: events.map((event, index) => namedEvent({ ...event, sequence_number: index })) };
}

function outputOf(body: ResponsesRequest, reply: Reply): StreamedItem[] {
  const spoken = reply.text !== "" || reply.ending === "refused" ? [messageItem(reply)] : [];
  const items = [...spoken, ...reply.calls.map(callItem)];

  const last = items.at(-1);
  if (last && isCutShort(reply))
    items.splice(-1, 1, { ...last, done: { ...last.done, status: "incomplete" } });

  return reply.thinking === undefined ? items : [reasoningItem(body, reply.thinking, items[0]?.id), ...items];
}

function reasoningItem(
  body: ResponsesRequest,
  thinking: string,
  followerId: string | undefined,
): StreamedItem {
  const id = newId("rs_");
  const encrypted = encryptReasoning(id, followerId);

  const part = { type: "summary_text", text: thinking };
  const isSummarised = Boolean(body.reasoning?.summary) && thinking !== "";
  const summaryEvents = [
    { type: "response.reasoning_summary_part.added", part: { ...part, text: "" } },
    ...pieces(thinking).map((delta) => ({ type: "response.reasoning_summary_text.delta", delta })),
    { type: "response.reasoning_summary_text.done", text: thinking },
    { type: "response.reasoning_summary_part.done", part },
  ];

  return {
    id,
    // As in real streams, the encrypted content is not complete until the item is done.
    added: { id, type: "reasoning", summary: [], encrypted_content: encrypted.slice(0, 32) },
    progress: isSummarised ? summaryEvents.map((event) => ({ ...event, summary_index: 0 })) : [],
    done: { id, type: "reasoning", summary: isSummarised ? [part] : [], encrypted_content: encrypted },
  };
}

function messageItem({ text, calls, ending }: Reply): StreamedItem {
  const id = newId("msg_");
  const head = {
    id,
    type: "message",
    role: "assistant",
    phase: calls.length > 0 ? "commentary" : "final_answer",
  };

  const isRefusal = ending === "refused";
  const blank = isRefusal ? { type: "refusal" } : { type: "output_text", annotations: [], logprobs: [] };
  const field = isRefusal ? "refusal" : "text";
  const part = { ...blank, [field]: text };
  const events = [
    { type: "response.content_part.added", part: { ...blank, [field]: "" } },
    ...pieces(text).map((delta) => ({ type: `response.${part.type}.delta`, delta })),
    { type: `response.${part.type}.done`, [field]: text },
    { type: "response.content_part.done", part },
  ];

  return {
    id,
    added: { ...head, status: "in_progress", content: [] },
    progress: events.map((event) => ({ ...event, content_index: 0 })),
    done: { ...head, status: "completed", content: [part] },
  };
}

function callItem(call: Call): StreamedItem {
  const id = newId("fc_");
  const head = { id, type: "function_call", call_id: call.id ?? newId("call_"), name: call.name };

  return {
    id,
    added: { ...head, status: "in_progress", arguments: "" },
    progress: [
      ...pieces(call.arguments).map((delta) => ({ type: "response.function_call_arguments.delta", delta })),
      { type: "response.function_call_arguments.done", arguments: call.arguments },
    ],
    done: { ...head, status: "completed", arguments: call.arguments },
  };
}

function itemEvents({ id, added, progress, done }: StreamedItem, index: number): TypedEvent[] {
  return [
    { type: "response.output_item.added", output_index: index, item: added },
    ...progress.map((event) => ({ ...event, output_index: index, item_id: id })),
    { type: "response.output_item.done", output_index: index, item: done },
  ];
}
