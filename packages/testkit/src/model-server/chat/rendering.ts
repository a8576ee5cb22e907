import type { Rendering, Usage } from "../dialect.ts";
import { isCutShort, newId, pieces, type Reply } from "../reply.ts";
import type { ChatRequest } from "./request.ts";
import { vendorOf } from "./vendors.ts";

interface ToolCall {
  readonly id: string;
  readonly type: "function";
  readonly function: { readonly name: string; readonly arguments: string };
}

export function render(body: ChatRequest, reply: Reply, usage: Usage): Rendering {
  const vendor = vendorOf(body.model);
  const thinking = reply.thinking || (reply.calls.length > 0 && vendor.habitualThinking) || "";
  const textField = reply.ending === "refused" ? "refusal" : "content";
  const calls = reply.calls.map(
    ({ id, ...call }, index): ToolCall => ({
      id: id ?? newId("call_"),
      type: "function",
      function: call,
      ...(index === 0 && vendor.firstCall),
    }),
  );

  const message = {
    role: "assistant",
    ...(thinking !== "" && vendor.reasoning(thinking)),
    content: null,
    [textField]: reply.text,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
  const deltas = [
    { role: "assistant", content: null },
    ...pieces(thinking).map((piece) => vendor.reasoning(piece)),
    ...pieces(reply.text).map((piece) => ({ [textField]: piece })),
    ...calls.flatMap(callDeltas),
  ];

  const head = { id: newId("chatcmpl-"), created: 0, model: body.model };
  const ending = { index: 0, finish_reason: finishReason(reply) };
  const counts = countsOf(reply, usage);
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ ...ending, delta: {} }] },
    ...(body.stream_options?.include_usage ? [{ choices: [], usage: counts }] : []),
  ];

  return {
    whole: { ...head, object: "chat.completion", choices: [{ ...ending, message }], usage: counts },
    events: [
      ...chunks.map((chunk) => ({
        data: JSON.stringify({ ...head, object: "chat.completion.chunk", ...chunk }),
      })),
      { data: "[DONE]" },
    ],
  };
}

function callDeltas(call: ToolCall, index: number): object[] {
  const opening = { ...call, function: { name: call.function.name, arguments: "" } };
  const fragments = pieces(call.function.arguments).map((piece) => ({ function: { arguments: piece } }));

  return [opening, ...fragments].map((delta) => ({ tool_calls: [{ index, ...delta }] }));
}

function finishReason(reply: Reply): string {
  if (isCutShort(reply)) return "length";

  return reply.calls.length > 0 ? "tool_calls" : "stop";
}

function countsOf(reply: Reply, { promptTokens, readTokens }: Usage): object {
  return {
    prompt_tokens: promptTokens,
    prompt_tokens_details: { cached_tokens: readTokens },
    completion_tokens: reply.tokens,
    completion_tokens_details: { reasoning_tokens: reply.thinkingTokens },
    total_tokens: promptTokens + reply.tokens,
  };
}
