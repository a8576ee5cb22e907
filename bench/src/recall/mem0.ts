import { createRequire } from "node:module";
import { join } from "node:path";
import type { Embedder } from "@retinue/models";
import { type Loaded, lineOf, linesWithin } from "./contenders.ts";
import type { Conversation } from "./locomo.ts";

/** More than the budget can hold. */
const MOST_RESULTS = 200;
const USER = "reader";

/** The part of `Memory`, from `mem0ai/oss`, that is used here. */
export type Mem0 = new (
  config: object,
) => {
  add(text: string, options: { userId: string; infer: false }): Promise<unknown>;
  search(query: string, options: object): Promise<{ results: { memory: string }[] }>;
};

/** Its CommonJS build, since the other can't load the optional stemmer and entity finder. */
export function loadMem0(folder: string): Mem0 {
  // biome-ignore lint/style/noProcessEnv: mem0 has no other switch for its telemetry, or for where it writes.
  Object.assign(process.env, {
    MEM0_TELEMETRY: "false",
    MEM0_DIR: join(folder, "node_modules/.mem0"),
    DOTENV_CONFIG_QUIET: "true",
  });

  return createRequire(join(folder, "package.json"))("mem0ai/oss").Memory;
}

/** With inference off, mem0 stores each turn and observation as it is. */
export async function mem0(Memory: Mem0, embedder: Embedder, conversation: Conversation): Promise<Loaded> {
  const embedDocuments = (texts: string[]) => embedder.embed(texts, new AbortController().signal);
  const embedQuery = async (text: string) => (await embedDocuments([text]))[0];
  const invoke = () => Promise.reject(new Error("mem0 called a language model, though inference is off"));

  const memory = new Memory({
    embedder: { provider: "langchain", config: { model: { embedQuery, embedDocuments } } },
    llm: { provider: "langchain", config: { model: { invoke } } },
    vectorStore: { provider: "memory", config: { collectionName: "recall", dbPath: ":memory:" } },
    disableHistory: true,
  });

  const texts = [...conversation.turns.map(lineOf), ...conversation.observations.map(({ text }) => text)];
  for (const text of texts) await memory.add(text, { userId: USER, infer: false });

  async function ask(question: string): Promise<string> {
    const options = { filters: { user_id: USER }, topK: MOST_RESULTS, threshold: 0 };
    const { results } = await memory.search(question, options);

    return linesWithin(results.map((result) => result.memory));
  }

  return { ask };
}
