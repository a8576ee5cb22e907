import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EmbeddingScript } from "@retinue/testkit";
import { expect, onTestFinished, test } from "vitest";
import { createEmbedder, type Embedder } from "../src/index.ts";
import { KEY, serve, serveRaw } from "./stage.ts";

const { signal } = new AbortController();

/** The recall benchmark installs the real library here. */
const INSTALLED = join(import.meta.dirname, "../../../bench/peers");

/** Stands in for the library: a text's vector is its length, and two texts fail. */
const SCRIPTED_LIBRARY = `
  exports.env = {};
  exports.pipeline = async () => async (text) => {
    if (text === "crash") process.exit(1);
    if (text === "fail") throw new Error("No such model");
    return { data: [text.length] };
  };`;

async function served(id: string, embeddings?: EmbeddingScript, apiKey = KEY): Promise<Embedder> {
  const { url } = await serve(() => ({ text: "" }), { embeddings, apiKey: KEY });

  return createEmbedder(id, { apiKey, baseUrl: `${url}/v1` });
}

function local(name: string, folder: string): Embedder {
  const embedder = createEmbedder(`local/${name}`, { folder });
  onTestFinished(() => embedder.close?.());

  return embedder;
}

test.each(["openai", "compatible"])("%s/MODEL gives each text its vector", async (provider) => {
  const embedder = await served(`${provider}/tiny`, (text, model) => [text.length, model.length]);

  expect(await embedder.embed(["a", "bc\ud800"], signal)).toEqual([
    [1, 4],
    [3, 4],
  ]);
});

test("one name at two servers is two models", () => {
  const at = (port: number) =>
    createEmbedder("compatible/tiny", { baseUrl: `http://127.0.0.1:${port}/v1` }).id;

  expect(at(1)).not.toBe(at(2));
});

test("a provider's faults say what to change, and never show the key", async () => {
  const faultOf = async (embedder: Promise<Embedder>, text = "a") =>
    (await embedder).embed([text], signal).catch((error: unknown) => error);

  expect(await faultOf(served("openai/tiny"))).toMatchObject({
    message: expect.stringContaining("RETINUE_EMBEDDINGS"),
  });
  expect(String(await faultOf(served("openai/tiny", () => [1], "sk-another")))).toMatch(
    /^(?!.*sk-another).*OPENAI_API_KEY/,
  );
  expect(
    await faultOf(
      served("openai/tiny", () => [1]),
      "a".repeat(40_000),
    ),
  ).toMatchObject({
    failure: { kind: "overflowed" },
  });
});

test("vectors are put in their texts' order, and an answer that lacks one is refused", async () => {
  const data = [1, 0].map((index) => ({ index, embedding: [index] }));
  const { url } = await serveRaw((_request, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify({ data })),
  );
  const embedder = createEmbedder("compatible/tiny", { baseUrl: url });

  expect(await embedder.embed(["a", "b"], signal)).toEqual([[0], [1]]);
  await expect(embedder.embed(["a", "b", "c"], signal)).rejects.toThrow("one vector for each text");
});

test.each(["anthropic/claude", "local/", "tiny"])("%j is not an embedding model", (id) => {
  expect(() => createEmbedder(id, {})).toThrow("local, openai, compatible");
});

test("a local model says how to install its library, works once that is there, and outlives a crash", async () => {
  const folder = await mkdtemp(join(tmpdir(), "retinue-test-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const embedder = local("scripted", folder);

  await expect(embedder.embed(["a"], signal)).rejects.toThrow(`npm install --prefix "${folder}"`);

  const library = join(folder, "node_modules/@huggingface/transformers");
  await mkdir(library, { recursive: true });
  await writeFile(join(library, "index.js"), SCRIPTED_LIBRARY);

  await expect(embedder.embed(["crash"], signal)).rejects.toThrow("its process ended");
  await expect(embedder.embed(["fail"], signal)).rejects.toThrow("No such model");
  expect(await embedder.embed(["a", "bc"], signal)).toEqual([[1], [2]]);
});

test("the real local model puts a paraphrase nearer than an unrelated text", async ({ skip }) => {
  skip(
    !existsSync(join(INSTALLED, "models")),
    "the local model is not installed: run the recall benchmark once",
  );

  const texts = ["Is the agreement signed?", "The contract is stuck with legal.", "The cat sat on the mat."];
  const [query = [], ...others] = await local("Xenova/all-MiniLM-L6-v2", INSTALLED).embed(texts, signal);
  const [near = 0, far = 0] = others.map((other) =>
    other.reduce((sum, value, place) => sum + value * (query[place] ?? 0), 0),
  );

  expect(query).toHaveLength(384);
  expect(near).toBeGreaterThan(far + 0.2);
});
