import { z } from "zod";
import { illegal, misshapen, parseJson, readBody } from "./admission.ts";
import { invalid } from "./dialect.ts";
import { type Exchange, refuse, sendJson } from "./exchange.ts";
import { toTokens } from "./prompt.ts";
import { ignored } from "./shapes.ts";

const MOST_INPUTS = 2_048;
const MOST_TOKENS = 8_192;

const embeddingsRequest = z.strictObject({
  model: z.string().min(1),
  input: z.preprocess((input) => [input].flat(), z.array(z.string().min(1)).min(1).max(MOST_INPUTS)),
  encoding_format: z.enum(["float", "base64"]).default("float"),
  ...ignored("dimensions", "user"),
});

type EmbeddingsRequest = z.output<typeof embeddingsRequest>;

/** OpenAI's `/v1/embeddings`, with scripted vectors. */
export async function embed<Body>(exchange: Exchange<Body>): Promise<void> {
  const { state, dialect, incoming } = exchange;
  const text = (await readBody(incoming, dialect.requestBytes)) ?? "";

  const json = dialect.checkHeaders(incoming.headers, state.settings.apiKey) ?? parseJson(text);
  if (json.kind !== "parsed") return refuse(exchange, json);

  const { data: request, error } = embeddingsRequest.safeParse(json.value);
  if (error) return refuse(exchange, illegal(misshapen(error)));

  if (request.input.some((input) => toTokens(input.length) > MOST_TOKENS)) {
    const message = `This model's maximum context length is ${MOST_TOKENS} tokens.`;
    return refuse(exchange, { ...invalid(message), kind: "overflow" });
  }

  answer(exchange, request);
}

function answer<Body>({ state, dialect, outgoing }: Exchange<Body>, request: EmbeddingsRequest): void {
  const { model, input, encoding_format } = request;
  const data = [];

  for (const [index, text] of input.entries()) {
    const scripted = state.embeddings?.(text, model) ?? { fault: "unknown-model" };

    if ("fault" in scripted) {
      if (scripted.fault === "hang") return;

      const failure = dialect.fault(scripted.fault, model);
      sendJson(outgoing, failure.status, dialect.errorBody(failure));
      return;
    }

    const embedding = encoding_format === "float" ? scripted : inBase64(scripted);
    data.push({ object: "embedding", index, embedding });
  }

  const tokens = toTokens(input.join("").length);
  sendJson(outgoing, 200, {
    object: "list",
    data,
    model,
    usage: { prompt_tokens: tokens, total_tokens: tokens },
  });
}

function inBase64(vector: readonly number[]): string {
  return Buffer.from(Float32Array.from(vector).buffer).toString("base64");
}
