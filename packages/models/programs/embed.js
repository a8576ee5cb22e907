// The process behind src/embeddings/local.ts. It is plain JavaScript because its library is an optional install,
// and because Node must be able to run it as it is, compiled or not.
import { createRequire } from "node:module";
import { join } from "node:path";

const [folder, model] = process.argv.slice(2);
let loading;

process.on("disconnect", () => process.exit());

process.on("message", async ({ id, text }) => {
  try {
    loading ??= load();

    const extract = await loading;
    const { data } = await extract(text, { pooling: "mean", normalize: true });

    process.send({ id, vector: Array.from(data) });
  } catch (error) {
    process.send({ id, fault: error.message });
  }
});

function load() {
  const { env, pipeline } = createRequire(join(folder, "package.json"))("@huggingface/transformers");
  env.cacheDir = join(folder, "models");

  // One thread leaves the other cores to the server and its database.
  return pipeline("feature-extraction", model, {
    dtype: "fp32",
    session_options: { intraOpNumThreads: 1, interOpNumThreads: 1 },
  });
}
