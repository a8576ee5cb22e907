import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { type ModelServer, type ModelServerOptions, type Script, startModelServer } from "@retinue/testkit";
import { expect, onTestFinished } from "vitest";
import {
  type AskOptions,
  type AssistantMessage,
  ask,
  createModel,
  type Image,
  type Message,
  type Model,
  type ModelOptions,
  type Outcome,
  type Reply,
  type Request,
} from "../src/index.ts";

export const KEY = "sk-Zq81xw47Lm20Pv93Hd65";

/** One model for each protocol. */
export const MODELS = ["anthropic/claude-sonnet-5-6", "openai/gpt-6.2-sol", "compatible/scripted"] as const;

/** Compatible servers that have rules of their own. */
export const VENDORS = [
  "deepseek/deepseek-v4-pro",
  "gemini/gemini-3-pro-preview",
  "compatible/mistral-large",
  "ollama/qwen3:8b",
] as const;

/** The test fails if the strict server finds any of its requests illegal, unless it clears `refusals`. */
export async function serve(script: Script, options: Partial<ModelServerOptions> = {}): Promise<ModelServer> {
  const server = await startModelServer({ script, ...options });

  onTestFinished(async () => {
    await server.close();
    expect(server.refusals.filter(({ kind }) => kind === "illegal")).toEqual([]);
    expect(server.scriptErrors).toEqual([]);
  });
  return server;
}

/** For bytes that the strict server doesn't send: recordings, listings and redirects. */
export async function serveRaw(listener: RequestListener): Promise<{ url: string }> {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");

  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export function modelAt({ url }: { url: string }, id: string, options: ModelOptions = {}): Model {
  return createModel(id, {
    apiKey: KEY,
    baseUrl: id.startsWith("anthropic/") ? url : `${url}/v1`,
    ...options,
  });
}

export function user(text: string): Message {
  return { role: "user", text };
}

const OPENINGS = {
  "image/png": "\x89PNG\r\n\x1a\n",
  "image/jpeg": "\xff\xd8\xff",
  "image/gif": "GIF89a",
  "image/webp": "RIFF\0\0\0\0WEBP",
} as const;

/** It only begins as an image does, which is all that the strict server looks at. */
export function image(mediaType: Image["mediaType"] = "image/png", rest = "pixels"): Image {
  return { mediaType, data: Buffer.from(OPENINGS[mediaType] + rest, "latin1").toString("base64") };
}

/** A step with one call for each list of images. */
export function looked(...results: Image[][]): AssistantMessage {
  const calls = results.map((images, index) => ({
    id: `look_${index}`,
    name: "look",
    arguments: "{}",
    result: { text: `Page ${index}`, isError: false, images },
  }));

  return { role: "assistant", text: "", calls };
}

/** The images that reached the script in the last request. */
export function seenImages(server: ModelServer): Image[] {
  const messages = server.requests.at(-1)?.messages ?? [];

  return messages
    .flatMap((message) => (message.role === "assistant" ? [] : (message.images ?? [])))
    .map(({ mediaType, bytes }) => ({ mediaType, data: bytes.toString("base64") }) as Image);
}

export function request(overrides: Partial<Request> = {}): Request {
  const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };

  return {
    system: "You help an export firm.",
    tools: [{ name: "weather", description: "Looks up the weather.", parameters }],
    messages: [user("Hello")],
    maxOutputTokens: 1_000,
    ...overrides,
  };
}

export function outcomeOf(
  models: Model[],
  asked = request(),
  options: Partial<AskOptions> = {},
): Promise<Outcome> {
  return ask(models, asked, { signal: new AbortController().signal, retryDelayMs: 1, ...options });
}

export async function replyOf(
  model: Model,
  asked = request(),
  options: Partial<AskOptions> = {},
): Promise<Reply> {
  const outcome = await outcomeOf([model], asked, options);
  if (outcome.kind !== "replied") throw new Error(`No reply: ${JSON.stringify(outcome)}`);

  return outcome.reply;
}

/** The reply as it would come back out of a log, with each call answered. */
export function answered({ text, calls, original }: Reply): AssistantMessage {
  const answers = calls.map((call) => ({
    ...call,
    result: { text: `Result for ${call.arguments}`, isError: false },
  }));

  return JSON.parse(JSON.stringify({ role: "assistant", text, calls: answers, original }));
}

/** What was sent as the conversation, one string an entry, less the cache markers. */
export function sentHistory(server: ModelServer, index = -1): string[] {
  const body = server.requests.at(index)?.body;
  const entries = (body?.messages ?? body?.input) as unknown[];

  return entries.map((entry) =>
    JSON.stringify(entry, (key, value) => (key === "cache_control" ? undefined : value)),
  );
}
