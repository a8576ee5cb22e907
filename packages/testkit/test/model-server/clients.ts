import Anthropic from "@anthropic-ai/sdk";
import OpenAI from "openai";
import { onTestFinished } from "vitest";
import type { Protocol } from "../../src/model-server/script.ts";
import {
  type ModelServer,
  type ModelServerOptions,
  startModelServer,
} from "../../src/model-server/server.ts";

/** Loosely typed, since many of these requests are ones that the SDKs' types rule out. */
export type Fields = Record<string, unknown>;

export interface Served {
  readonly server: ModelServer;
  readonly anthropic: Anthropic;
  readonly openai: OpenAI;
}

export const PROTOCOLS: readonly Protocol[] = ["anthropic", "openai", "compatible"];

export async function serve(options: Partial<ModelServerOptions> = {}): Promise<Served> {
  const server = await startModelServer({ script: () => ({ text: "Done." }), ...options });
  onTestFinished(() => server.close());

  return {
    server,
    anthropic: new Anthropic({ baseURL: server.url, apiKey: "test-key", authToken: null, maxRetries: 0 }),
    openai: new OpenAI({ baseURL: `${server.url}/v1`, apiKey: "test-key", maxRetries: 0 }),
  };
}

export function user(content: unknown): Fields {
  return { role: "user", content };
}

export function assistant(content: unknown, fields: Fields = {}): Fields {
  return { role: "assistant", content, ...fields };
}

export function viaMessages({ anthropic }: Served, fields: Fields = {}): Promise<Anthropic.Message> {
  const body = { model: "claude-sonnet-5-6", max_tokens: 2_000, messages: [user("Hello")], ...fields };

  return anthropic.messages.stream(body as never).finalMessage();
}

export async function viaResponses(
  { openai }: Served,
  fields: Fields = {},
): Promise<OpenAI.Responses.Response> {
  const body = { model: "gpt-6-luna", store: false, input: "Hello", ...fields };
  const stream = await openai.responses.create({ ...body, stream: true });

  for await (const event of stream) {
    if (event.type === "response.completed" || event.type === "response.incomplete") return event.response;
  }
  throw new Error("The stream had no terminal event.");
}

export function viaChat({ openai }: Served, fields: Fields = {}): Promise<OpenAI.ChatCompletion> {
  const body = {
    model: "local",
    messages: [user("Hello")],
    stream_options: { include_usage: true },
    ...fields,
  };

  return openai.chat.completions.stream(body as never).finalChatCompletion();
}

export const via = { anthropic: viaMessages, openai: viaResponses, compatible: viaChat };

export function say(served: Served, protocol: Protocol, ...texts: string[]): Promise<unknown> {
  return via[protocol](served, { [protocol === "openai" ? "input" : "messages"]: texts.map(user) });
}

export function closedObject(properties: Fields, required: string[] = Object.keys(properties)): Fields {
  return { type: "object", properties, required, additionalProperties: false };
}
