import { describe, expect, test } from "vitest";
import type { Protocol } from "../../src/model-server/script.ts";
import { assistant, closedObject, type Fields, serve, user, viaChat } from "./clients.ts";
import { type Rule, testRules } from "./verdicts.ts";

/** How each of OpenAI's two protocols spells the same things. */
interface Spelling {
  after(...messages: Fields[]): Fields;
  call(id: string): Fields;
  result(id: string): Fields;
  tool(fields: Fields): Fields;
  format(schema: Fields, strict: boolean): Fields;
}

const responses: Spelling = {
  after: (...items) => ({ input: [user("Hello"), ...items] }),
  call: (id) => ({ type: "function_call", call_id: id, name: "look", arguments: "{}" }),
  result: (id) => ({ type: "function_call_output", call_id: id, output: "Seen" }),
  tool: (fields) => ({ tools: [{ type: "function", name: "look", strict: false, ...fields }] }),
  format: (schema, strict) => ({ text: { format: { type: "json_schema", name: "answer", schema, strict } } }),
};

const chat: Spelling = {
  after: (...messages) => ({ messages: [user("Hello"), ...messages] }),
  call: (id) => assistant(null, { tool_calls: [chatCall(id)] }),
  result: (id) => ({ role: "tool", tool_call_id: id, content: "Seen" }),
  tool: (fields) => ({ tools: [{ type: "function", function: { name: "look", ...fields } }] }),
  format: (schema, strict) => ({
    response_format: { type: "json_schema", json_schema: { name: "answer", schema, strict } },
  }),
};

function chatCall(id: string): Fields {
  return { id, type: "function", function: { name: "look", arguments: "{}" } };
}

function sharedRules(protocol: Protocol, { after, call, result, tool, format }: Spelling): Rule[] {
  const step = (id: string) => [call(id), result(id)];
  const longestId = "a".repeat(protocol === "openai" ? 64 : 40);
  const optional = closedObject({ path: { type: "string" } }, []);
  const open = closedObject({ inner: { type: "object" } });
  const union = (keyword: string) => closedObject({ value: { [keyword]: [{ type: "string" }] } });

  return [
    ["an unknown parameter", "made_up", { made_up: 1 }, { prompt_cache_key: "session" }],
    ["an unanswered call", "a1", after(call("a1"), user("Well?")), after(...step("a1"), user("Well?"))],
    ["a result without a call", "tool", after(result("a")), after(...step("a"))],
    ["a second result for one call", "tool", after(...step("a"), result("a")), after(...step("a"))],
    [
      "a call id used twice",
      "Duplicate",
      after(...step("a"), ...step("a")),
      after(...step("a"), ...step("b")),
    ],
    ["a call id that is too long", "Too big", after(...step(`${longestId}a`)), after(...step(longestId))],
    ["a tool name outside the alphabet", "pattern", tool({ name: "a.b" }), tool({ name: "a-b" })],
    [
      "a schema whose root is not an object",
      "Invalid schema",
      tool({ parameters: { type: "array" } }),
      tool({ parameters: open }),
    ],
    [
      "an optional field in a strict tool",
      "Missing 'path'",
      tool({ parameters: optional, strict: true }),
      tool({ parameters: optional }),
    ],
    ["an open object in a strict format", "additionalProperties", format(open, true), format(open, false)],
    ["oneOf in a strict format", "oneOf", format(union("oneOf"), true), format(union("anyOf"), true)],
  ];
}

describe("Responses", () => {
  const { after, call, result } = responses;
  const spoken = (id: string) => assistant("Well", { id });

  testRules("openai", [
    ...sharedRules("openai", responses),
    ["a temperature", "Unsupported parameter", { temperature: 0 }, { temperature: null }],
    ["the cap under its chat name", "max_tokens", { max_tokens: 16 }, { max_output_tokens: 16 }],
    ["a cap below 16", "max_output_tokens", { max_output_tokens: 15 }, { max_output_tokens: 16 }],
    [
      "a cache key of 65 characters",
      "prompt_cache_key",
      { prompt_cache_key: "k".repeat(65) },
      { prompt_cache_key: "k".repeat(64) },
    ],
    [
      "a response that was never stored",
      "not found",
      { previous_response_id: "resp_1" },
      { previous_response_id: null },
    ],
    [
      "an item id used twice",
      "Duplicate item",
      after(spoken("msg_1"), spoken("msg_1")),
      after(spoken("msg_1"), spoken("msg_2")),
    ],
    [
      "another vendor's id on an item",
      "fc",
      after({ ...call("a"), id: "toolu_1" }, result("a")),
      after({ ...call("a"), id: "fc_1" }, result("a")),
    ],
    [
      "a result that names the item and not the call",
      "No tool call",
      after({ ...call("a"), id: "fc_1" }, result("fc_1")),
      after(call("a"), result("a")),
    ],
    [
      "input text from the assistant",
      "content",
      after(assistant([{ type: "input_text", text: "Well" }])),
      after(assistant([{ type: "output_text", text: "Well" }])),
    ],
  ]);
});

describe("Chat Completions", () => {
  const { after, call, result, tool } = chat;
  const system = { role: "system", content: "Be brief." };
  const answered = after(call("a"), result("a"));

  function onlyAt(model: string, what: string, complaint: string, fields: Fields): Rule {
    return [`${what}, at ${model},`, complaint, { ...fields, model }, fields];
  }

  testRules("compatible", [
    ...sharedRules("compatible", chat),
    [
      "a message between a call and its result",
      "must be followed",
      after(call("a"), user("Well?"), result("a")),
      answered,
    ],
    [
      "an assistant message with nothing in it",
      "either content",
      after(assistant(null)),
      after(assistant("")),
    ],
    [
      "an empty list of calls",
      "tool_calls",
      after(assistant("Well", { tool_calls: [] })),
      after(assistant("Well")),
    ],
    ["an empty list of tools", "tools", { tools: [] }, tool({})],
    [
      "a tool choice with no tools",
      "tool_choice",
      { tool_choice: "auto" },
      { ...tool({}), tool_choice: "auto" },
    ],
    ["a cap above the model's", "too large", { max_tokens: 128_001 }, { max_tokens: 128_000 }],
    ["the cap under both names", "same time", { max_tokens: 9, max_completion_tokens: 9 }, { max_tokens: 9 }],

    onlyAt("gpt-6-luna", "the cap's old name", "max_completion_tokens", { max_tokens: 9 }),
    onlyAt("gpt-6-luna", "a temperature", "Unsupported parameter", { temperature: 0 }),
    [
      "a tool with reasoning, from gpt-5.6,",
      "/v1/responses",
      { ...tool({}), model: "gpt-5.6-sol" },
      { ...tool({}), model: "gpt-5.6-sol", reasoning_effort: "none" },
    ],
    onlyAt("deepseek-v4-pro", "a forced tool", "tool_choice", { ...tool({}), tool_choice: "required" }),
    onlyAt("deepseek-v4-pro", "a call without its reasoning", "reasoning_content", answered),
    onlyAt("gemini-3-pro", "a call without its signature", "thought_signature", answered),
    onlyAt("openrouter/auto", "a call without its reasoning", "reasoning_details", answered),
    onlyAt(
      "mistral-large",
      "a user message after a result",
      "after role 'tool'",
      after(call("a"), result("a"), user("Next")),
    ),
    onlyAt("qwen3", "a second system message", "System message", {
      messages: [system, user("Hello"), system],
    }),
  ]);

  test("broken arguments in an earlier call are a 500 at llama.cpp, and pass elsewhere", async () => {
    const served = await serve();
    const broken = { ...chatCall("a"), function: { name: "look", arguments: '{"path": oops' } };
    const fields = after(assistant(null, { tool_calls: [broken] }), result("a"));

    await expect(viaChat(served, { ...fields, model: "qwen3" })).rejects.toMatchObject({ status: 500 });
    await viaChat(served, { ...answered, model: "qwen3" });
    await viaChat(served, fields);
  });
});
