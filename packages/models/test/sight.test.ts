import { text as readText } from "node:stream/consumers";
import { expect, test } from "vitest";
import type { Message } from "../src/index.ts";
import {
  answered,
  image,
  looked,
  MODELS,
  modelAt,
  outcomeOf,
  replyOf,
  request,
  seenImages,
  sentHistory,
  serve,
  serveRaw,
  user,
} from "./stage.ts";

const JSON_TYPE = { "content-type": "application/json" };

const script = () => ({ thinking: "Hm.", text: "Done." });
const looking = request({ messages: [user("Hello"), looked([image()])] });

test.each([
  ["anthropic/claude-opus-5-6", {}, { advertisesLimits: false }, 1],
  ["anthropic/claude-opus-5-6", {}, { vision: false }, 0],
  ["anthropic/claude-opus-5-6", { vision: false }, {}, 0],
  ["openai/gpt-6-luna", {}, {}, 1],
  ["gemini/gemini-3-pro-preview", {}, {}, 1],
  ["compatible/scripted", {}, {}, 1],
  ["compatible/scripted", {}, { vision: false }, 0],
  ["compatible/scripted", {}, { advertisesLimits: false }, 0],
  ["compatible/scripted", { vision: true }, { advertisesLimits: false }, 1],
  ["deepseek/deepseek-v4-pro", {}, {}, 0],
  ["openrouter/a/b", {}, {}, 0],
  ["ollama/qwen3", {}, {}, 0],
])("%s with %j, at a server with %j, is sent %i images", async (id, options, served, count) => {
  const server = await serve(script, served);

  await replyOf(modelAt(server, id, options), looking);

  expect(seenImages(server)).toHaveLength(count);
});

const listing = (fields: object) => ({ "GET /v1/models": { data: [{ id: "x", ...fields }] } });
const shown = (...capabilities: string[]) => ({ 'POST /api/show{"model":"x"}': { capabilities } });

test.each<[string, Record<string, object>, boolean]>([
  ["openrouter/x", listing({ architecture: { input_modalities: ["text", "image"] } }), true],
  ["openrouter/x", listing({ architecture: { input_modalities: ["text"] } }), false],
  ["compatible/x", listing({ max_context_length: 32_768, capabilities: { vision: true } }), true],
  ["compatible/x", { ...listing({ owned_by: "library" }), ...shown("completion", "vision") }, true],
  ["ollama/x", shown("completion", "vision"), true],
  ["ollama/x", shown("completion", "tools"), false],
])("%s, described as %j, sees: %s", async (id, pages, sees) => {
  const sent: string[] = [];
  const server = await serveRaw(async (incoming, response) => {
    const body = await readText(incoming);
    if (incoming.url === "/v1/chat/completions") sent.push(body);

    const page = pages[`${incoming.method} ${incoming.url}${body}`];
    response.writeHead(page ? 200 : 404, JSON_TYPE).end(JSON.stringify(page));
  });

  await outcomeOf([modelAt(server, id)], looking);

  expect(sent.map((body) => body.includes(image().data))).toEqual([sees]);
});

test.each([
  ["anthropic/claude-opus-5-6", ["image/png", "image/gif", "image/webp"]],
  ["gemini/gemini-3-pro-preview", ["image/png", "image/webp"]],
  ["compatible/scripted", ["image/png"]],
])("%s is sent only %j, and a note for any other format", async (id, formats) => {
  const server = await serve(script);
  const images = [image("image/png"), image("image/gif"), image("image/webp")];

  await replyOf(modelAt(server, id), request({ messages: [user("Hello"), looked(images)] }));

  expect(seenImages(server).map(({ mediaType }) => mediaType)).toEqual(formats);
  expect(server.requests[0]?.text.match(/convert it to PNG/g) ?? []).toHaveLength(3 - formats.length);
});

test("where turns must alternate, images stand between fillers, and say that they are not the user's", async () => {
  const server = await serve(script);
  const messages = [...looking.messages, user("And?")];

  await replyOf(modelAt(server, "compatible/mistral-large"), request({ messages }));

  const sent = sentHistory(server).slice(3);
  expect(sent.map((entry) => JSON.parse(entry).role)).toEqual([
    "tool",
    "assistant",
    "user",
    "assistant",
    "user",
  ]);
  expect(sent[2]).toMatch(/user did not write this.*call 1 of that step, to look.*image_url/);
});

test.each([
  ["appears", false, ["new"]],
  ["goes missing", true, ["old"]],
])(
  "a listing that %s after a restart changes only the images not yet answered",
  async (_, wasListed, seen) => {
    const calls = [{ name: "look", arguments: {} }];
    const before = await serve(() => ({ thinking: "Hm.", calls }), { advertisesLimits: wasListed });
    const messages: Message[] = [user("Hello"), looked([image("image/png", "old")])];
    messages.push(answered(await replyOf(modelAt(before, "openrouter/scripted"), request({ messages }))));

    const after = await serve(script, { advertisesLimits: !wasListed });
    messages.push(looked([image("image/png", "new")]));
    await replyOf(modelAt(after, "openrouter/scripted"), request({ messages }));

    expect(sentHistory(after).slice(0, sentHistory(before).length)).toEqual(sentHistory(before));
    expect(seenImages(after)).toEqual(seen.map((rest) => image("image/png", rest)));
  },
);

test("a model that is set not to see gets notes even for images that it has answered", async () => {
  const server = await serve(script);
  const reply = await replyOf(modelAt(server, "compatible/scripted"), looking);
  const messages = [...looking.messages, answered(reply), user("And?")];

  await replyOf(modelAt(server, "compatible/scripted", { vision: false }), request({ messages }));

  expect(seenImages(server)).toEqual([]);
});

function refusing(status: number, error: object): Promise<{ url: string }> {
  return serveRaw(({ method }, response) =>
    response.writeHead(method === "POST" ? status : 404, JSON_TYPE).end(JSON.stringify({ error })),
  );
}

test.each([
  [400, { message: "image.source.base64: image exceeds 5 MB maximum: 6500712 bytes > 5242880 bytes" }],
  [400, { message: "At least one of the image dimensions exceed max allowed size: 8000 pixels" }],
  [400, { details: { error_code: "image_dimensions_too_large" } }],
  [400, { message: "Too much media: 0 document pages + 108 images > 100" }],
  [400, { code: "image_file_too_large" }],
  [400, { message: "Exceeded maximum number of images (50) allowed in the request." }],
  [400, { message: "Too many images in request. Max is 10." }],
  [400, { message: "Total number of images exceeds the maximum allowed of 8." }],
  [400, { message: "At most 4 image(s) may be provided in one prompt." }],
  [400, { message: "Request payload size exceeds the limit: 20971520 bytes." }],
  [413, { message: "Downloaded image content cannot exceed 30MB" }],
  [429, { message: "Request too large for x on tokens per min (TPM): Limit 30000, Requested 41000." }],
])("a %i with %j is an overflow that says nothing of the context", async (status, error) => {
  const model = modelAt(await refusing(status, error), MODELS[0]);
  const limits = await model.limits();

  expect(await outcomeOf([model], looking)).toEqual({ kind: "overflowed" });
  expect(await model.limits()).toEqual(limits);
});

test.each([
  [500, "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj"],
  [404, "No endpoints found that support image input"],
])("a %i that says %j is a rejection that names the setting", async (status, message) => {
  const model = modelAt(await refusing(status, { message }), "compatible/x", { vision: true });

  expect(await outcomeOf([model], looking)).toMatchObject({
    kind: "rejected",
    message: expect.stringContaining('"vision"'),
  });
});
