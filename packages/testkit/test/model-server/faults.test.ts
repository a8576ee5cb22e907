import { setTimeout } from "node:timers/promises";
import { APIConnectionError } from "@anthropic-ai/sdk";
import { describe, expect, test } from "vitest";
import { inOrder } from "../../src/model-server/in-order.ts";
import { startModelServer } from "../../src/model-server/server.ts";
import { PROTOCOLS, say, serve, viaChat, viaMessages, viaResponses } from "./clients.ts";
import { badRequest } from "./verdicts.ts";

const messages = [{ role: "user" as const, content: "Hello" }];

describe.for(PROTOCOLS)("over %s", (protocol) => {
  test.for([
    ["overloaded", { anthropic: 529, openai: 503, compatible: 503 }],
    ["rate-limited", { anthropic: 429, openai: 429, compatible: 429 }],
    ["bad-key", { anthropic: 401, openai: 401, compatible: 401 }],
    ["unknown-model", { anthropic: 404, openai: 400, compatible: 404 }],
    ["invalid-request", { anthropic: 400, openai: 400, compatible: 400 }],
  ] as const)("the fault %s has its real status, and is no refusal", async ([fault, statuses]) => {
    const served = await serve({ script: () => ({ fault }) });

    await expect(say(served, protocol, "Hello")).rejects.toMatchObject({ status: statuses[protocol] });
    expect(served.server.refusals).toEqual([]);
  });

  test("an error in the stream has a type and no status", async () => {
    const served = await serve({ script: () => ({ fault: "error-in-stream" }) });
    const type = protocol === "anthropic" ? "overloaded_error" : "server_error";

    await expect(say(served, protocol, "Hello")).rejects.toMatchObject({ status: undefined, type });
  });

  test("only the server's own key is accepted", async () => {
    const locked = await serve({ apiKey: "another-key" });

    await expect(say(locked, protocol, "Hello")).rejects.toMatchObject({ status: 401 });
    await say(await serve({ apiKey: "test-key" }), protocol, "Hello");

    expect(locked.server.refusals).toMatchObject([{ protocol, kind: "key" }]);
  });
});

test("the Models API wants the key too", async () => {
  const { anthropic, openai } = await serve({ apiKey: "another-key" });

  await expect(anthropic.models.list()).rejects.toMatchObject({ status: 401 });
  await expect(openai.models.list()).rejects.toMatchObject({ status: 401 });
});

test("a key together with an auth token is refused", async () => {
  const served = await serve();
  const anthropic = served.anthropic.withOptions({ defaultHeaders: { "x-api-key": "a-second-key" } });

  await expect(viaMessages({ ...served, anthropic })).rejects.toMatchObject({ status: 401 });
});

test("spent credit is told from a rate limit by its code", async () => {
  const served = await serve({ script: () => ({ fault: "no-credit" }) });

  await expect(viaMessages(served)).rejects.toMatchObject({
    status: 429,
    errorCode: "enforced_spend_limit_reached",
  });
  await expect(viaResponses(served)).rejects.toMatchObject({ status: 429, code: "insufficient_quota" });
});

test("a fault can say when to retry", async () => {
  const served = await serve({ script: () => ({ fault: "rate-limited", retryAfterSeconds: 7 }) });

  expect(await viaChat(served).catch((error) => error.headers.get("retry-after"))).toBe("7");
});

test("a cut stream gives some text and then ends, with no error and no terminal event", async () => {
  const { anthropic, openai } = await serve({ script: () => ({ fault: "cut-stream" }) });
  const request = { model: "any", stream: true } as const;
  const streams = [
    await anthropic.messages.create({ ...request, max_tokens: 99, messages }),
    await openai.responses.create({ ...request, input: messages }),
    await openai.chat.completions.create({ ...request, messages }),
  ];

  for (const stream of streams) {
    let events = "";
    for await (const event of stream) events += JSON.stringify(event);

    expect(events).toContain("This scr");
    expect(events).not.toMatch(/message_delta|message_stop|response\.completed|"finish_reason":"/);
  }
});

test("a body that is not JSON is refused", async () => {
  const { server } = await serve();

  const response = await fetch(`${server.url}/v1/responses`, { method: "POST", body: "{" });

  expect(response.status).toBe(400);
  expect(server.refusals).toMatchObject([
    { kind: "illegal", message: expect.stringContaining("not valid JSON") },
  ]);
});

test("a script's error is kept, and answered so that the SDK does not retry", async () => {
  const served = await serve({ script: inOrder({ text: "Only this." }) });
  const patient = { ...served, openai: served.openai.withOptions({ maxRetries: 2 }) };

  await viaChat(patient);
  await expect(viaChat(patient)).rejects.toMatchObject(badRequest("no answer for request 2"));

  expect(served.server.scriptErrors).toEqual([expect.any(Error)]);
  expect(served.server.refusals).toEqual([]);
});

test("a slow script holds up no other request, and hears when its client leaves", async () => {
  const signals: AbortSignal[] = [];
  const served = await serve({
    script: (_request, signal) => {
      signals.push(signal);
      return setTimeout(3_600_000, { text: "Too late." }, { signal });
    },
  });
  const leaving = new AbortController();
  const slow = served.openai.chat.completions
    .create({ model: "any", messages }, { signal: leaving.signal })
    .catch(() => "left");
  await expect.poll(() => signals).toHaveLength(1);

  served.server.play(() => ({ text: "At once." }));
  expect((await viaChat(served)).choices[0]?.message.content).toBe("At once.");

  leaving.abort();
  expect(await slow).toBe("left");
  await expect.poll(() => signals[0]?.aborted).toBe(true);
  expect(served.server.scriptErrors).toEqual([]);
});

test("closing ends a hanging request", async () => {
  const served = await serve({ script: () => ({ fault: "hang" }) });
  const hanging = viaMessages(served).catch((error: unknown) => error);
  await expect.poll(() => served.server.requests).toHaveLength(1);

  await served.server.close();

  expect(await hanging).toBeInstanceOf(APIConnectionError);
});

test("a port in use is an error", async () => {
  const port = Number(new URL((await serve()).server.url).port);

  await expect(startModelServer({ script: inOrder(), port })).rejects.toMatchObject({ code: "EADDRINUSE" });
});
