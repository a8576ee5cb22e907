import { expect, test } from "vitest";
import type { Model } from "../src/index.ts";
import { MODELS, modelAt, outcomeOf, replyOf, serveRaw } from "./stage.ts";

/** For documented shapes of which there is no recording, and which the strict server doesn't send. */
async function streaming(id: string, events: readonly Record<string, unknown>[]): Promise<Model> {
  const body = events
    .map((event) => `event: ${event.type ?? "message"}\ndata: ${JSON.stringify(event)}\n\n`)
    .join("");
  const server = await serveRaw(({ method }, response) =>
    response.writeHead(method === "POST" ? 200 : 404).end(body),
  );

  return modelAt(server, id);
}

function stoppingWith(reason: string): Promise<Model> {
  return streaming(MODELS[0], [
    {
      type: "content_block_start",
      index: 0,
      content_block: { type: "tool_use", id: "a", name: "weather", input: {} },
    },
    { type: "message_delta", delta: { stop_reason: reason } },
    { type: "message_stop" },
  ]);
}

test.each([
  ["one index and ids of their own", (city: string) => ({ index: 0, id: city })],
  ["one index and empty ids", () => ({ index: 0, id: "" })],
  ["no index and no ids", () => ({})],
])("parallel calls with %s stay apart, even if the server says stop", async (_, marks) => {
  const pieces = ["Oslo", "Lima"].map((city) => {
    const call = { ...marks(city), function: { name: "weather", arguments: JSON.stringify({ city }) } };
    return { choices: [{ delta: { tool_calls: [call] } }] };
  });

  const reply = await replyOf(
    await streaming(MODELS[2], [...pieces, { choices: [{ finish_reason: "stop" }] }]),
  );

  expect(reply.calls.map((call) => call.arguments)).toEqual(['{"city":"Oslo"}', '{"city":"Lima"}']);
});

const WRITTEN = '{"name": "weather", "arguments": {"city": "Oslo"}}';

test.each([
  [WRITTEN, true],
  [`<tools>\n${WRITTEN}\n</tools>`, true],
  [`You could write ${WRITTEN}`, false],
  [`\`\`\`json\n${WRITTEN}\n\`\`\``, false],
  [WRITTEN.replace("weather", "launch"), false],
])("whether the text %j is taken as a call is %s", async (content, isCall) => {
  const reply = await replyOf(
    await streaming(MODELS[2], [{ choices: [{ delta: { content }, finish_reason: "stop" }] }]),
  );

  expect(reply).toMatchObject(
    isCall
      ? { text: "", calls: [{ name: "weather", arguments: '{"city":"Oslo"}' }] }
      : { text: content, calls: [] },
  );
});

test.each(["schema_enforcement_failed", "a_reason_yet_to_come"])(
  "a reply that stops with %s is rejected",
  async (reason) => {
    const outcome = await outcomeOf([await stoppingWith(reason)]);

    expect(outcome).toMatchObject({ kind: "rejected", message: expect.stringContaining(reason) });
  },
);

test("a reply that fills the context is truncated, and runs no call", async () => {
  const reply = await replyOf(await stoppingWith("model_context_window_exceeded"));

  expect(reply).toMatchObject({ ending: "truncated", calls: [] });
});

test("reasoning that nothing followed is not kept to be sent back", async () => {
  const items = [
    { type: "message", id: "msg_1", role: "assistant", content: [{ type: "output_text", text: "Done." }] },
    { type: "reasoning", id: "rs_dangling", summary: [], encrypted_content: "sealed" },
  ];
  const events = items.map((item) => ({ type: "response.output_item.done", item }));
  const model = await streaming(MODELS[1], [
    ...events,
    { type: "response.completed", response: { status: "completed" } },
  ]);

  const original = JSON.stringify((await replyOf(model)).original);

  expect(original).toContain("msg_1");
  expect(original).not.toContain("rs_dangling");
});
