import { describe, expect, test } from "vitest";
import {
  closedObject,
  type Fields,
  PROTOCOLS,
  type Served,
  say,
  serve,
  user,
  viaChat,
  viaMessages,
  viaResponses,
} from "./clients.ts";
import { badRequest, times } from "./verdicts.ts";

const tokens = (count: number, letter = "a") => letter.repeat(count * 4);

describe("the context limit", () => {
  test.for([
    ["anthropic", badRequest("prompt is too long: 101 tokens > 100 maximum")],
    ["openai", { status: 400, code: "context_length_exceeded" }],
    ["compatible", badRequest("maximum context length is 100")],
  ] as const)("is reported in the words of %s", async ([protocol, error]) => {
    const served = await serve({ contextTokens: 100 });

    await expect(say(served, protocol, tokens(101))).rejects.toMatchObject(error);
    await say(served, protocol, tokens(100));

    expect(served.server.refusals).toMatchObject([{ protocol, kind: "overflow" }]);
    expect(served.server.requests).toMatchObject([{ tokens: 100 }]);
  });

  test.for<[string, object]>([
    ["gemini-3-pro", [{ error: { message: expect.stringContaining("input token count (101) exceeds") } }]],
    ["mistral-large", { object: "error", message: expect.stringContaining("too large for model") }],
    ["qwen3", { error: { type: "exceed_context_size_error", n_ctx: 100 } }],
  ])("is reported in the words and the shape of %s", async ([model, error]) => {
    const { server } = await serve({ contextTokens: 100 });
    const body = JSON.stringify({ model, messages: [user(tokens(101))] });

    // The SDK drops an error body that has no `error` key.
    const response = await fetch(`${server.url}/v1/chat/completions`, { method: "POST", body });

    expect(await response.json()).toMatchObject(error);
  });

  test("counts tools", async () => {
    const tools = [{ name: "look", description: tokens(100), input_schema: closedObject({}) }];

    await expect(viaMessages(await serve({ contextTokens: 100 }), { tools })).rejects.toMatchObject(
      badRequest("too long"),
    );
  });

  test("counts the cap in Chat Completions, and elsewhere cuts the reply short", async () => {
    const served = await serve({ contextTokens: 100, script: () => ({ text: tokens(20) }) });
    const messages = [user(tokens(90))];

    await expect(viaChat(served, { messages, max_tokens: 11 })).rejects.toMatchObject(
      badRequest("11 in the completion"),
    );
    expect((await viaMessages(served, { messages })).stop_reason).toBe("model_context_window_exceeded");
    expect((await viaResponses(served, { input: messages, max_output_tokens: 50 })).status).toBe(
      "incomplete",
    );
  });

  test("is advertised as Anthropic and llama.cpp do it, unless that is turned off", async () => {
    const open = await serve({ contextTokens: 8_000, outputTokens: 900 });
    const silent = await serve({ advertisesLimits: false });

    expect(await open.anthropic.models.retrieve("a/b")).toMatchObject({
      id: "a/b",
      max_input_tokens: 8_000,
      max_tokens: 900,
    });
    expect((await open.anthropic.models.list()).data).toMatchObject([{ max_input_tokens: 8_000 }]);
    expect((await open.openai.models.list()).data).toMatchObject([{ id: "scripted" }]);
    expect(await open.openai.get(`${open.server.url}/props`)).toMatchObject({
      default_generation_settings: { n_ctx: 8_000 },
    });

    expect(await silent.anthropic.models.retrieve("any")).toMatchObject({
      max_input_tokens: null,
      max_tokens: null,
    });
    await expect(silent.openai.get(`${silent.server.url}/props`)).rejects.toMatchObject({ status: 404 });
    expect(silent.server.refusals).toEqual([]);
  });
});

test("a server that truncates drops the oldest text, and shows it only in its usage", async () => {
  const served = await serve({ contextTokens: 100, truncatesAt: 50 });
  const messages = [
    { role: "system", content: "Be brief." },
    user(`first ${tokens(200)} last`),
    user("Newest"),
  ];

  const { usage, choices } = await viaChat(served, { messages });

  expect(usage?.prompt_tokens).toBe(50);
  expect(choices[0]?.finish_reason).toBe("stop");
  expect(served.server.requests).toMatchObject([
    { system: "", messages: [{ text: `${"a".repeat(189)} last` }, { text: "Newest" }], body: { messages } },
  ]);
});

test("Anthropic refuses a body above 32 MB, which OpenAI reads", async () => {
  const served = await serve({ contextTokens: 9_000_000 });

  await expect(say(served, "anthropic", "a".repeat(32_000_000))).rejects.toMatchObject({
    status: 413,
    error: { error: { type: "request_too_large" } },
  });
  await say(served, "anthropic", "a".repeat(31_999_000));
  await say(served, "openai", "a".repeat(32_000_000));
});

describe.for(PROTOCOLS)("over %s", (protocol) => {
  test("a body above the given limit overflows, and one below is read", async () => {
    const served = await serve({ requestBytes: 5_000 });

    await expect(say(served, protocol, "a".repeat(5_000))).rejects.toMatchObject({ status: 413 });
    await say(served, protocol, "a".repeat(4_500));

    expect(served.server.refusals).toMatchObject([{ kind: "overflow" }]);
  });

  test("half a surrogate pair is refused, and a whole one is not", async () => {
    const served = await serve();

    await expect(say(served, protocol, "📄".slice(0, 1))).rejects.toMatchObject(badRequest("surrogate"));
    await say(served, protocol, "📄");
  });
});

describe("Anthropic's cache", () => {
  const marked = (text: string) => ({ type: "text", text, cache_control: { type: "ephemeral" } });

  async function use(served: Served, content: Fields[], fields: Fields = {}): Promise<Fields> {
    const { usage } = await viaMessages(served, { messages: [user(content)], ...fields });

    return {
      read: usage.cache_read_input_tokens,
      written: usage.cache_creation_input_tokens,
      plain: usage.input_tokens,
    };
  }

  test("stores up to a breakpoint, and is missed when anything before it changes", async () => {
    const served = await serve();
    const content = [marked(tokens(1_024)), { type: "text", text: tokens(5) }];

    expect(await use(served, content)).toEqual({ read: 0, written: 1_024, plain: 5 });
    expect(await use(served, content)).toEqual({ read: 1_024, written: 0, plain: 5 });
    expect(await use(served, content, { system: tokens(1) })).toEqual({ read: 0, written: 1_025, plain: 5 });
  });

  test.for<[string, Fields]>([
    ["without a breakpoint", { type: "text", text: tokens(2_000) }],
    ["below the minimum", marked(tokens(1_023))],
  ])("does nothing %s", async ([, block]) => {
    const served = await serve();
    await use(served, [block]);

    expect(await use(served, [block])).toMatchObject({ read: 0, written: 0 });
  });

  test.for([
    [19, 1_024],
    [20, 0],
  ] as const)("with the breakpoint moved on by %i blocks, reads %i tokens", async ([distance, read]) => {
    const served = await serve();
    await use(served, [marked(tokens(1_024))]);

    const content = [tokens(1_024), ...times(distance, () => "more")].map((text) => ({ type: "text", text }));
    expect(await use(served, content, { cache_control: { type: "ephemeral" } })).toMatchObject({
      read,
      plain: 0,
    });
  });
});

test("the other caches read the start that an earlier prompt shares, as part of the input count", async () => {
  const served = await serve();
  const earlier = [user(tokens(1_280) + tokens(50, "b"))];
  const later = [user(tokens(1_280) + tokens(50, "c"))];

  const first = await viaResponses(served, { input: earlier });
  const second = await viaResponses(served, { input: later });
  await viaChat(served, { messages: earlier });
  const { usage } = await viaChat(served, { messages: later });

  expect(first.usage?.input_tokens_details.cached_tokens).toBe(0);
  expect(second.usage).toMatchObject({ input_tokens: 1_330, input_tokens_details: { cached_tokens: 1_280 } });
  expect(usage).toMatchObject({ prompt_tokens: 1_330, prompt_tokens_details: { cached_tokens: 1_280 } });
});
