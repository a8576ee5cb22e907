import { namedEvent, type Rendering, type TypedEvent, type Usage } from "../dialect.ts";
import { isRecord, parseArguments } from "../prompt.ts";
import { type Call, isCutShort, newId, pieces, type Reply } from "../reply.ts";
import type { MessagesRequest } from "./request.ts";
import { signThinking } from "./signatures.ts";

const STOP_REASONS = {
  finished: "end_turn",
  truncated: "max_tokens",
  "out-of-context": "model_context_window_exceeded",
  refused: "refusal",
  paused: "pause_turn",
};

/** A real turn pauses within a tool that the server runs. That block is how it is known when it comes back. */
const PAUSED_CALL: Call = { id: undefined, name: "web_search", arguments: '{"query":"scripted pause"}' };

interface StreamedBlock {
  readonly whole: TypedEvent;
  readonly start: TypedEvent;
  readonly deltas: readonly TypedEvent[];
}

export function render(body: MessagesRequest, reply: Reply, usage: Usage): Rendering {
  const blocks = contentOf(body, reply);
  const head = { id: newId("msg_"), type: "message", role: "assistant", model: body.model };
  const stop = stopOf(reply);
  const input = inputUsage(usage);
  const output = {
    output_tokens: reply.tokens,
    output_tokens_details: { thinking_tokens: reply.thinkingTokens },
  };

  const content = blocks.flatMap(blockEvents);
  const leavesCallOpen = isCutShort(reply) && reply.calls.length > 0;
  const unstopped = { stop_reason: null, stop_sequence: null, stop_details: null };
  const events = [
    {
      type: "message_start",
      message: { ...head, content: [], ...unstopped, usage: { ...input, output_tokens: 1 } },
    },
    { type: "ping" },
    ...(leavesCallOpen ? content.slice(0, -1) : content),
    { type: "message_delta", delta: stop, usage: { ...input, cache_creation: undefined, ...output } },
    { type: "message_stop" },
  ];

  return {
    whole: { ...head, content: blocks.map(({ whole }) => whole), ...stop, usage: { ...input, ...output } },
    events: events.map(namedEvent),
  };
}

function contentOf(body: MessagesRequest, { thinking, text, calls, ending }: Reply): StreamedBlock[] {
  return [
    ...(thinking === undefined ? [] : [thinkingBlock(thinking, signThinking(body, thinking))]),
    ...(text === "" ? [] : [textBlock(text)]),
    ...calls.map((call) => callBlock("tool_use", call.id ?? newId("toolu_"), call)),
    ...(ending === "paused" ? [callBlock("server_tool_use", newId("srvtoolu_"), PAUSED_CALL)] : []),
  ];
}

function thinkingBlock(thinking: string, signature: string): StreamedBlock {
  return {
    whole: { type: "thinking", thinking, signature },
    start: { type: "thinking", thinking: "", signature: "" },
    deltas: [
      ...pieces(thinking).map((piece) => ({ type: "thinking_delta", thinking: piece })),
      { type: "signature_delta", signature },
    ],
  };
}

function textBlock(text: string): StreamedBlock {
  return {
    whole: { type: "text", text },
    start: { type: "text", text: "" },
    deltas: pieces(text).map((piece) => ({ type: "text_delta", text: piece })),
  };
}

function callBlock(type: string, id: string, call: Call): StreamedBlock {
  const start = { type, id, name: call.name, input: {}, caller: { type: "direct" } };
  const input = parseArguments(call.arguments);
  const fragments = call.arguments === "{}" ? [""] : ["", ...pieces(call.arguments)];

  return {
    whole: isRecord(input) ? { ...start, input } : start,
    start,
    deltas: fragments.map((piece) => ({ type: "input_json_delta", partial_json: piece })),
  };
}

function blockEvents({ start, deltas }: StreamedBlock, index: number): TypedEvent[] {
  return [
    { type: "content_block_start", index, content_block: start },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
}

function stopOf({ ending, calls }: Reply): object {
  return {
    stop_reason: ending === "finished" && calls.length > 0 ? "tool_use" : STOP_REASONS[ending],
    stop_sequence: null,
    stop_details: ending === "refused" ? { type: "refusal", category: null, explanation: null } : null,
  };
}

function inputUsage({ promptTokens, readTokens, writtenTokens }: Usage): object {
  const written = writtenTokens["5m"] + writtenTokens["1h"];

  return {
    input_tokens: promptTokens - readTokens - written,
    cache_read_input_tokens: readTokens,
    cache_creation_input_tokens: written,
    cache_creation: {
      ephemeral_5m_input_tokens: writtenTokens["5m"],
      ephemeral_1h_input_tokens: writtenTokens["1h"],
    },
  };
}
