import { describe, expect, test } from "vitest";
import { inOrder } from "../../src/model-server/in-order.ts";
import type { ScriptedReply } from "../../src/model-server/script.ts";
import { assistant, closedObject, serve, user, viaChat, viaMessages, viaResponses } from "./clients.ts";

const schema = closedObject({ path: { type: "string" } });
const reading = {
  thinking: "The order sheet comes first.",
  text: "I will read the order sheet 📄 now.",
  calls: [
    { id: "call_1", name: "read_file", arguments: { path: "orders/2026.csv" } },
    { id: "call_2", name: "never_offered", arguments: {} },
  ],
} satisfies ScriptedReply;

const latest = [
  { role: "tool", name: "read_file", text: "40 rows" },
  { role: "tool", name: "never_offered", text: "No such tool" },
  { role: "user", text: "Go on" },
];
const seen = {
  system: "Be brief.",
  tools: ["read_file"],
  schema,
  messages: [
    { role: "user", text: "Hello" },
    { role: "assistant", text: reading.text, calls: reading.calls },
    ...latest,
  ],
  latest,
  text: expect.stringMatching(/Be brief.*Hello.*orders\/2026\.csv.*40 rows/s),
};

describe("a reply can be sent back as received, and the script sees the same conversation", () => {
  test("over Messages", async () => {
    const served = await serve({ script: inOrder(reading, { text: "{}" }) });
    const frame = {
      system: "Be brief.",
      tools: [{ name: "read_file", input_schema: schema }],
      output_config: { format: { type: "json_schema", schema } },
    };

    const { content, stop_reason } = await viaMessages(served, frame);
    const results = [
      { type: "tool_result", tool_use_id: "call_1", content: "40 rows" },
      { type: "tool_result", tool_use_id: "call_2", content: [{ type: "text", text: "No such tool" }] },
    ];
    await viaMessages(served, {
      ...frame,
      messages: [user("Hello"), assistant(content), user(results), user("Go on")],
    });

    expect(stop_reason).toBe("tool_use");
    expect(content[0]).toMatchObject({ thinking: reading.thinking });
    expect(served.server.requests[1]).toMatchObject({ ...seen, protocol: "anthropic" });
  });

  test("over Responses", async () => {
    const served = await serve({ script: inOrder(reading, { text: "{}" }) });
    const frame = {
      instructions: "Be brief.",
      tools: [{ type: "function", name: "read_file", parameters: schema, strict: false }],
      text: { format: { type: "json_schema", name: "answer", schema, strict: true } },
      reasoning: { summary: "auto" },
    };

    const { output } = await viaResponses(served, frame);
    const results = [
      { type: "function_call_output", call_id: "call_1", output: "40 rows" },
      { type: "function_call_output", call_id: "call_2", output: "No such tool" },
    ];
    await viaResponses(served, { ...frame, input: [user("Hello"), ...output, ...results, user("Go on")] });

    expect(output.slice(0, 2)).toMatchObject([
      { summary: [{ text: reading.thinking }] },
      { phase: "commentary" },
    ]);
    expect(served.server.requests[1]).toMatchObject({ ...seen, protocol: "openai" });
  });

  test("over Chat Completions", async () => {
    const served = await serve({ script: inOrder(reading, { text: "{}" }) });
    const opening = [{ role: "system", content: "Be brief." }, user("Hello")];
    const tools = [{ type: "function", function: { name: "read_file", parameters: schema } }];

    const [choice] = (await viaChat(served, { tools, messages: opening })).choices;
    await viaChat(served, {
      tools,
      response_format: { type: "json_schema", json_schema: { name: "answer", schema } },
      messages: [
        ...opening,
        assistant(choice?.message.content, { tool_calls: choice?.message.tool_calls }),
        { role: "tool", tool_call_id: "call_1", content: "40 rows" },
        { role: "tool", tool_call_id: "call_2", content: "No such tool" },
        user("Go on"),
      ],
    });

    expect(choice?.finish_reason).toBe("tool_calls");
    expect(served.server.requests[1]).toMatchObject({ ...seen, protocol: "compatible" });
  });
});

test("text, reasoning and arguments arrive in several pieces, none of which splits a character", async () => {
  const { anthropic } = await serve({ script: () => ({ ...reading, text: "a📄".repeat(20) }) });
  const stream = anthropic.messages.stream({
    model: "any",
    max_tokens: 500,
    messages: [{ role: "user", content: "Hi" }],
  });

  const deltas = [];
  for await (const event of stream) if (event.type === "content_block_delta") deltas.push(event.delta);

  for (const type of ["thinking_delta", "text_delta", "input_json_delta"]) {
    expect(deltas.filter((delta) => delta.type === type).length).toBeGreaterThan(3);
  }
  expect(deltas.every((delta) => delta.type !== "text_delta" || delta.text.isWellFormed())).toBe(true);
});

test("the SDK's own accumulator follows a Responses stream", async () => {
  const { openai } = await serve({ script: () => reading });
  const stream = openai.responses.stream({ model: "any", input: "Hi", reasoning: { summary: "auto" } });

  const snapshots: string[] = [];
  stream.on("response.output_text.delta", ({ snapshot }) => snapshots.push(snapshot));
  stream.on("response.function_call_arguments.delta", ({ snapshot }) => snapshots.push(snapshot));
  await stream.done();

  expect(snapshots).toEqual(
    expect.arrayContaining(["I will r", reading.text, '{"path":', '{"path":"orders/2026.csv"}']),
  );
});

test("a request that does not stream gets the whole reply", async () => {
  const { anthropic, openai } = await serve();
  const messages = [{ role: "user" as const, content: "Hi" }];

  const message = await anthropic.messages.create({ model: "any", max_tokens: 50, messages });
  const response = await openai.responses.create({ model: "any", input: "Hi" });
  const completion = await openai.chat.completions.create({ model: "any", messages });

  expect(message.content).toEqual([{ type: "text", text: "Done." }]);
  expect(response.output_text).toBe("Done.");
  expect(completion.choices[0]?.message.content).toBe("Done.");
});

test("arguments given as a string are sent as they are", async () => {
  const served = await serve({
    script: () => ({ calls: [{ name: "read_file", arguments: '{"path": oops' }] }),
  });

  expect((await viaResponses(served)).output).toMatchObject([{ arguments: '{"path": oops' }]);
});

test("a scripted truncation ends in each protocol's own words", async () => {
  const served = await serve({ script: () => ({ ...reading, ending: "truncated" }) });

  expect((await viaMessages(served)).stop_reason).toBe("max_tokens");
  expect((await viaChat(served)).choices[0]?.finish_reason).toBe("length");
  expect(await viaResponses(served)).toMatchObject({
    status: "incomplete",
    incomplete_details: { reason: "max_output_tokens" },
    output: [{}, { status: "completed" }, { status: "completed" }, { status: "incomplete" }],
  });
});

test("a scripted refusal ends in each protocol's own words", async () => {
  const served = await serve({ script: () => ({ text: "I can't.", ending: "refused" }) });

  expect((await viaMessages(served)).stop_reason).toBe("refusal");
  expect((await viaChat(served)).choices[0]?.message.refusal).toBe("I can't.");
  expect(await viaResponses(served)).toMatchObject({
    status: "completed",
    output: [{ content: [{ type: "refusal", refusal: "I can't." }] }],
  });
});

test("a paused turn may be sent back as the last message", async () => {
  const served = await serve({ script: inOrder({ text: "Looking.", ending: "paused" }, { text: "Found." }) });

  const paused = await viaMessages(served);
  const resumed = await viaMessages(served, { messages: [user("Hello"), assistant(paused.content)] });

  expect([paused.stop_reason, resumed.stop_reason]).toEqual(["pause_turn", "end_turn"]);
});

test("a reply is cut at the output cap, which thinking spends too", async () => {
  const served = await serve({
    script: () => ({ thinking: "t".repeat(32), text: "Hello, world", calls: reading.calls }),
  });

  expect(await viaMessages(served, { max_tokens: 10 })).toMatchObject({
    stop_reason: "max_tokens",
    content: [{ type: "thinking" }, { text: "Hello, w" }],
    usage: { output_tokens: 10 },
  });
});
