import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { text as readText } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { type Failure, type Model, ModelError } from "../src/index.ts";
import { BROKEN_STREAMS, CONTEXT_SIZES, FAILURES, REPLIES } from "./recorded.expected.ts";
import { answered, modelAt, replyOf, request, serveRaw, user } from "./stage.ts";

const ERRORS = "errors/http-errors.json";
const MODEL_LIST = "anthropic/models-list.json";
const NOTES = ["LICENSES.txt", "SOURCES.md"];

const PROVIDERS: Readonly<Record<string, string>> = {
  anthropic: "anthropic",
  deepseek: "deepseek",
  gemini: "gemini",
  ollama: "ollama",
  "openai-responses": "openai",
  openrouter: "openrouter",
};

const folder = join(process.env.RETINUE_TEST_DATA ?? "", "recorded");

beforeEach(({ skip }) => {
  skip(!process.env.RETINUE_TEST_DATA, "RETINUE_TEST_DATA is not set, so there are no recordings to read");
});

function read(file: string): string {
  return readFileSync(join(folder, file), "utf8");
}

/** Retinue always streams, so a recording of a whole body is replayed as the shortest stream that says the same. */
function asStream(file: string): string {
  if (file.endsWith(".sse")) return read(file);

  const body = JSON.parse(read(file));
  if (body.choices) {
    const [{ message, finish_reason }] = body.choices;
    return `data: ${JSON.stringify({ ...body, choices: [{ delta: message, finish_reason }] })}\n\n`;
  }

  const events = [
    { type: "message_start", message: body },
    { type: "message_delta", delta: { stop_reason: body.stop_reason }, usage: body.usage },
    { type: "message_stop" },
  ];
  return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
}

async function replay(
  source: string,
  status: number,
  body: string,
): Promise<{ model: Model; sent: string[] }> {
  const sent: string[] = [];
  const server = await serveRaw(async (incoming, response) => {
    const isForReply = incoming.method === "POST" && incoming.url !== "/api/show";
    if (isForReply) sent.push(await readText(incoming));

    const type = status === 200 ? "text/event-stream" : "application/json";
    response.writeHead(isForReply ? status : 404, { "content-type": type }).end(body);
  });

  const provider = PROVIDERS[source.split("/")[0] ?? ""] ?? "compatible";
  return { model: modelAt(server, `${provider}/recorded`), sent };
}

async function failureOf(model: Model): Promise<Failure | undefined> {
  try {
    for await (const _ of model.stream(request(), new AbortController().signal));
    return undefined;
  } catch (error) {
    if (error instanceof ModelError) return error.failure;
    throw error;
  }
}

test("every recording has an expectation", () => {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      join(entry.parentPath, entry.name)
        .slice(folder.length + 1)
        .replaceAll(sep, "/"),
    );

  const known = [...Object.keys(REPLIES), ...Object.keys(BROKEN_STREAMS), ERRORS, MODEL_LIST, ...NOTES];
  expect(files.sort()).toEqual(known.sort());
});

test.each(Object.entries(REPLIES))("%s is read rightly", async (file, expected) => {
  const { ending = "complete", text = "", calls = [], tokens, carries, cost = null } = expected;
  const [inputTokens, outputTokens, cacheReadTokens = 0] = tokens;
  const { model, sent } = await replay(file, 200, asStream(file));
  let streamed = "";

  const reply = await replyOf(model, request(), { onText: (piece) => (streamed += piece) });
  await replyOf(model, request({ messages: [user("Hello"), answered(reply), user("More")] }));

  expect(reply.ending).toBe(ending);
  expect(typeof text === "number" ? reply.text.length : reply.text).toBe(text);
  expect(streamed).toBe(reply.text);
  expect(reply.calls.map((call) => [call.id, call.name, JSON.parse(call.arguments)])).toEqual(calls);
  expect(reply.usage).toEqual({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens: 0, cost });

  if (carries) expect(sent[1]).toMatch(carries);
  if (ending !== "complete") expect(reply.original).toBeUndefined();
});

test.each(Object.keys(REPLIES).filter((file) => file.endsWith(".sse")))(
  "%s, cut short, is an outage",
  async (file) => {
    const events = read(file).trim().split("\n\n");
    const firstHalf = events.slice(0, events.length / 2).map((event) => `${event}\n\n`);
    const { model } = await replay(file, 200, firstHalf.join(""));

    expect(await failureOf(model)).toEqual({ kind: "outage" });
  },
);

test.each(Object.entries(BROKEN_STREAMS))("%s fails as %s", async (file, kind) => {
  const { model } = await replay(file, 200, read(file));

  expect(await failureOf(model)).toEqual({ kind });
});

test("every recorded error body is classified rightly", async () => {
  const entries: { provider: string; case: string; status: number | null; body: unknown }[] = JSON.parse(
    read(ERRORS),
  );

  for (const { provider, case: name, status, body } of entries) {
    const { model } = await replay(provider, status ?? 400, JSON.stringify(body));
    const contextTokens = name === "context-overflow" ? CONTEXT_SIZES[provider] : undefined;

    expect(await failureOf(model), `${provider}: ${name}`).toEqual({ kind: FAILURES[name], contextTokens });
  }
});

test.each([
  ["claude-opus-4-7", { context: 1_000_000, output: 128_000 }],
  ["claude-haiku-4-5-20251001", { context: 200_000, output: 64_000 }],
])("the recorded Models API gives the limits of %s", async (name, limits) => {
  const models: { id: string }[] = JSON.parse(read(MODEL_LIST)).data;
  const server = await serveRaw(({ url }, response) => {
    const entry = models.find(({ id }) => url === `/v1/models/${id}`);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(entry));
  });

  expect(await modelAt(server, `anthropic/${name}`).limits()).toEqual(limits);
});
