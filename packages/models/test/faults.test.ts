import { inOrder } from "@retinue/testkit/internal";
import { describe, expect, test, vi } from "vitest";
import { ask, createModel, type Model } from "../src/index.ts";
import { providers } from "../src/internal.ts";
import { KEY, MODELS, modelAt, outcomeOf, replyOf, request, serve, serveRaw } from "./stage.ts";

describe.each(MODELS)("%s", (id) => {
  const { keyVariable } = providers[id.split("/")[0] as keyof typeof providers];

  test.each([
    ["overloaded", "outage", 3, "overloaded"],
    ["error-in-stream", "outage", 3, "overloaded"],
    ["cut-stream", "outage", 3, "broke off"],
    ["rate-limited", "rate-limited", 3, "rate limit"],
    ["bad-key", "bad-key", 1, keyVariable],
    ["no-credit", "no-credit", 1, "Add credit"],
    ["unknown-model", "unknown-model", 1, "RETINUE_MODEL"],
  ] as const)("%s is reported as %s after %i tries", async (fault, cause, tries, advice) => {
    const server = await serve(() => ({ fault, retryAfterSeconds: 0 }));

    const outcome = await outcomeOf([modelAt(server, id)]);

    expect(outcome).toMatchObject({
      kind: "unavailable",
      model: id,
      cause,
      message: expect.stringContaining(advice),
    });
    expect(JSON.stringify(outcome)).not.toContain(KEY.slice(-4));
    expect(server.requests).toHaveLength(tries);
  });

  test("an invalid request is rejected, and not sent again", async () => {
    const server = await serve(() => ({ fault: "invalid-request" }));

    expect(await outcomeOf([modelAt(server, id)])).toMatchObject({ kind: "rejected", model: id });
    expect(server.requests).toHaveLength(1);
  });

  test("text from a broken stream is declared void before the retry's arrives", async () => {
    const server = await serve(
      inOrder({ fault: "cut-stream" }, { fault: "error-in-stream" }, { text: "Whole." }),
    );
    const shown: string[] = [""];

    await replyOf(modelAt(server, id), request(), {
      onText: (text) => shown.push(`${shown.pop()}${text}`),
      onRestart: () => shown.push(""),
    });

    expect(shown).toEqual([expect.stringMatching(/./), expect.stringMatching(/./), "Whole."]);
  });

  test("a long retry-after is handed to the caller", async () => {
    const server = await serve(() => ({ fault: "rate-limited", retryAfterSeconds: 120 }));

    expect(await outcomeOf([modelAt(server, id)])).toMatchObject({
      cause: "rate-limited",
      retryAfterMs: 120_000,
    });
    expect(server.requests).toHaveLength(1);
  });

  test("a model that never answers is given up as stalled", async () => {
    const server = await serve(() => ({ fault: "hang" }));
    const onStall = vi.fn();

    const outcome = await outcomeOf([modelAt(server, id)], request(), { patienceMs: 20, onStall });

    expect(outcome).toMatchObject({ kind: "unavailable", cause: "stalled" });
    expect(onStall.mock.calls).toEqual([[id], [id], [id]]);
  });

  test("aborting rejects with the signal's reason", async () => {
    const controller = new AbortController();
    const reason = new Error("Cancelled by the person");
    const server = await serve(() => {
      controller.abort(reason);
      return { fault: "hang" };
    });

    await expect(ask([modelAt(server, id)], request(), { signal: controller.signal })).rejects.toBe(reason);
  });

  test("a fallback answers when the primary is down", async () => {
    const down = await serve(() => ({ fault: "overloaded" }));
    const spare = await serve(() => ({ text: "Here." }));

    const outcome = await outcomeOf([modelAt(down, id), modelAt(spare, "deepseek/deepseek-v4-flash")]);

    expect(outcome).toMatchObject({ reply: { model: "deepseek/deepseek-v4-flash", text: "Here." } });
  });

  test("a key that a server echoes, whole or masked, is in no message", async () => {
    const message = `Bad header Bearer ${KEY}, shown as sk-Z****Hd65 or ${KEY.slice(0, 10)}\u001b[2J`;
    const server = await serveRaw((_, response) =>
      response.writeHead(400).end(JSON.stringify({ error: { message } })),
    );

    const outcome = await outcomeOf([modelAt(server, id)]);

    expect(outcome).toMatchObject({
      message: expect.stringContaining("Bad header Bearer [key] shown as [key] or [key] [2J"),
    });
  });

  test("a redirect is not followed", async () => {
    const elsewhere = await serve(() => ({ text: "Got it." }));
    const server = await serveRaw(({ url }, response) =>
      response.writeHead(307, { location: elsewhere.url + url }).end(),
    );

    expect(await outcomeOf([modelAt(server, id)])).toMatchObject({
      message: expect.stringContaining("redirects"),
    });
    expect(elsewhere.requests).toEqual([]);
  });

  test("a header in another script doesn't hide the reply that it comes with", async () => {
    const served = Buffer.from("東京").toString("latin1");
    const server = await serveRaw((_, response) =>
      response.writeHead(401, { "x-served-in": served }).end("{}"),
    );

    expect(await outcomeOf([modelAt(server, id)])).toMatchObject({ cause: "bad-key" });
  });

  test("a dropped connection is an outage that names the address", async () => {
    const server = await serveRaw(({ socket }) => socket.destroy());

    const outcome = await outcomeOf([modelAt(server, id)]);

    expect(outcome).toMatchObject({ cause: "outage", message: expect.stringContaining(server.url) });
  });
});

test("when all fail, a model that waiting may bring back outranks a rejection", async () => {
  const server = await serve(({ protocol }) => ({
    fault: protocol === "openai" ? "overloaded" : "invalid-request",
  }));

  const outcome = await outcomeOf(MODELS.map((id) => modelAt(server, id)));

  expect(outcome).toMatchObject({ kind: "unavailable", model: MODELS[1] });
});

test.each([undefined, " ", "sk-one\ntwo"])("the key %j is a bad key, and nothing is sent", async (apiKey) => {
  const listener = vi.fn();
  const server = await serveRaw(listener);

  const outcome = await outcomeOf([modelAt(server, MODELS[0], { apiKey })]);

  expect(outcome).toMatchObject({ cause: "bad-key", message: expect.stringContaining("ANTHROPIC_API_KEY") });
  expect(listener).not.toHaveBeenCalled();
});

test("a compatible model with no URL names the variable to set", async () => {
  const outcome = await outcomeOf([createModel("compatible/qwen3", {})]);

  expect(outcome).toMatchObject({ message: expect.stringContaining("RETINUE_COMPATIBLE_URL") });
});

test.each([
  ["claude-sonnet-5-6", {}, /PROVIDER\/MODEL/],
  ["constructor/x", {}, /PROVIDER\/MODEL/],
  ["openai/", {}, /PROVIDER\/MODEL/],
  ["compatible/x", { baseUrl: "localhost:8080" }, /RETINUE_COMPATIBLE_URL/],
  ["openai/x", { contextTokens: Number.NaN }, /contextTokens/],
])("%s with %j is refused when it is created", (id, options, message) => {
  expect(() => createModel(id, options)).toThrow(message);
});

describe("patience", () => {
  /** Runs `ask` against a real, silent server, and reports the watchdog's timers. The long ones fire at once. */
  async function allowances(model: Model, patienceMs?: number, longMs = 50_000): Promise<number[]> {
    const timer = globalThis.setTimeout;
    const allowed: number[] = [];
    const spy = vi.spyOn(globalThis, "setTimeout").mockImplementation(((run: () => void, delay: number) => {
      const isWatchdog = delay >= 50_000 && delay <= 3_600_000;
      if (isWatchdog) allowed.push(delay);
      return timer(run, isWatchdog && delay >= longMs ? 1 : delay);
    }) as typeof setTimeout);

    await outcomeOf([model], request(), { patienceMs }).finally(() => spy.mockRestore());
    return allowed;
  }

  test.each([
    ["openai/gpt-6.2-sol", undefined, [50_000, 100_000, 200_000]],
    ["compatible/scripted", undefined, [600_000, 1_200_000, 2_400_000]],
    ["ollama/qwen3", undefined, [600_000, 1_200_000, 2_400_000]],
    ["ollama/qwen3", 70_000, [70_000, 140_000, 280_000]],
  ])("with %s, given %s, doubles after each stall", async (id, given, expected) => {
    const server = await serve(() => ({ fault: "hang" }));

    expect(await allowances(modelAt(server, id), given)).toEqual(expected);
  });

  test("a model that has begun may be silent for six times as long", async () => {
    const server = await serveRaw(({ method }, response) => {
      if (method === "GET") response.writeHead(404).end();
      else response.writeHead(200).write('data: {"choices":[{"delta":{"content":"Half"}}]}\n\n');
    });

    const allowed = await allowances(modelAt(server, "compatible/x"), undefined, 300_000);

    expect(allowed).toEqual([50_000, 300_000, 100_000, 600_000, 200_000, 1_200_000]);
  });
});
