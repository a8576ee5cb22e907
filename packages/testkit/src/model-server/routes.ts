import type { IncomingMessage, ServerResponse } from "node:http";
import { unescape as decodePath } from "node:querystring";
import { anthropic } from "./anthropic/dialect.ts";
import { anthropicModel, anthropicModels, llamaProperties, openaiModel, openaiModels } from "./catalogue.ts";
import { chat } from "./chat/dialect.ts";
import { embed } from "./embeddings.ts";
import { converse, type Exchange, refuse, type ServerState, sendJson } from "./exchange.ts";
import { responses } from "./responses/dialect.ts";

const ONE_MODEL = "GET /v1/models/";

export async function route(
  state: ServerState,
  incoming: IncomingMessage,
  outgoing: ServerResponse,
): Promise<void> {
  const [path] = (incoming.url ?? "").split("?");
  const target = `${incoming.method} ${path}`;
  const call = { state, incoming, outgoing };

  if (target === "POST /v1/messages") return converse({ ...call, dialect: anthropic });
  if (target === "POST /v1/responses") return converse({ ...call, dialect: responses });
  if (target === "POST /v1/chat/completions") return converse({ ...call, dialect: chat });
  if (target === "POST /v1/embeddings") return embed({ ...call, dialect: chat });

  // Both vendors serve their models at the same path.
  if ("anthropic-version" in incoming.headers) {
    return describe({ ...call, dialect: anthropic }, target, anthropicDocument(target, state));
  }
  return describe({ ...call, dialect: chat }, target, openaiDocument(target, state));
}

function anthropicDocument(target: string, { settings }: ServerState): unknown {
  if (target === "GET /v1/models") return anthropicModels(settings);
  if (target.startsWith(ONE_MODEL))
    return anthropicModel(decodePath(target.slice(ONE_MODEL.length)), settings);
  return undefined;
}

function openaiDocument(target: string, { settings }: ServerState): unknown {
  if (target === "GET /v1/models") return openaiModels(settings);
  if (target.startsWith(ONE_MODEL)) return openaiModel(decodePath(target.slice(ONE_MODEL.length)));
  if (target === "GET /props" && settings.advertisesLimits) return llamaProperties(settings);
  return undefined;
}

/** A 404 is not counted as a refusal, since clients probe to learn what kind of server this is. */
function describe<Body>(exchange: Exchange<Body>, target: string, document: unknown): void {
  const { state, dialect, incoming, outgoing } = exchange;
  const refusal = dialect.checkHeaders(incoming.headers, state.settings.apiKey);

  if (!document) sendJson(outgoing, 404, dialect.errorBody({ status: 404, message: `Not found: ${target}` }));
  else if (refusal) refuse(exchange, refusal);
  else sendJson(outgoing, 200, document);
}
