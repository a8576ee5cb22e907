import { expect, test, vi } from "vitest";
import { modelAt, outcomeOf, request, serve, serveRaw, user } from "./stage.ts";

const script = () => ({ text: "Done." });
const JSON_TYPE = { "content-type": "application/json" };

test.each([
  ["anthropic/claude-opus-5-6", {}, { context: 8_000, output: 2_000 }],
  ["compatible/scripted", {}, { context: 8_000, output: 4_000 }],
  ["anthropic/claude-opus-5-6", { contextTokens: 6_000, outputTokens: 100 }, { context: 6_000, output: 100 }],
  ["openai/gpt-6-luna", {}, { context: 1_050_000, output: 32_000 }],
  ["openai/gpt-9-unheard-of", {}, { context: 200_000, output: 32_000 }],
])("%s with %j takes its limits from the best source", async (id, options, limits) => {
  const server = await serve(script, { contextTokens: 8_000, outputTokens: 2_000 });

  expect(await modelAt(server, id, options).limits()).toEqual(limits);
});

test.each([
  ["compatible/a/b", { max_model_len: 40_960 }, { context: 40_960, output: 8_192 }],
  [
    "openrouter/a/b",
    { context_length: 900_000, top_provider: { context_length: 400_000, max_completion_tokens: 64_000 } },
    { context: 400_000, output: 64_000 },
  ],
])("%s reads its limits from the server's list, once", async (id, fields, limits) => {
  const data = [
    { id: "other", max_model_len: 1_000, context_length: null },
    { id: "a/b", ...fields },
  ];
  const listener = vi.fn((_, response) => response.writeHead(200, JSON_TYPE).end(JSON.stringify({ data })));
  const model = modelAt(await serveRaw(listener), id);

  expect(await Promise.all([model.limits(), model.limits()])).toEqual([limits, limits]);
  expect(await model.isLocal?.()).toBe(false);
  expect(listener).toHaveBeenCalledOnce();
});

test("a lookup that found the server down is tried again later", async () => {
  let status = 503;
  const list = JSON.stringify({ data: [{ id: "x", max_model_len: 4_096 }] });
  const model = modelAt(
    await serveRaw((_, response) => response.writeHead(status, JSON_TYPE).end(list)),
    "compatible/x",
  );
  expect((await model.limits()).context).toBe(32_768);

  status = 200;
  await expect.poll(async () => (await model.limits()).context).toBe(4_096);
});

test("a lookup that is never answered ends in cautious limits", async () => {
  const model = modelAt(await serveRaw(() => {}), "compatible/x");

  expect(await model.limits()).toEqual({ context: 32_768, output: 8_192 });
});

test.each([
  "anthropic/claude-opus-5-6",
  "compatible/qwen3",
  "compatible/mistral-large",
  "deepseek/deepseek-v4-pro",
  "gemini/gemini-3-pro-preview",
])("%s learns its context size from an overflow", async (id) => {
  const server = await serve(script, { contextTokens: 3_000, advertisesLimits: false });
  const model = modelAt(server, id);

  await outcomeOf([model], request({ messages: [user("word ".repeat(4_000))] }));

  expect(await model.limits()).toEqual({ context: 3_000, output: 1_500 });
});
