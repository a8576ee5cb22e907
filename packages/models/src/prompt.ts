import { digest, isBlank, legalHistory, legalName, type Reader } from "./history.ts";
import { memoised } from "./memoised.ts";
import type { Limits, Request, ToolSpec } from "./model.ts";
import type { Prompt } from "./protocol.ts";
import { objectParameters } from "./schema/parameters.ts";

const LONGEST_CACHE_KEY = 64;

const legalTool = memoised(
  ({ name, description, parameters }: ToolSpec): ToolSpec => ({
    name: legalName(name),
    description,
    parameters: objectParameters(parameters),
  }),
);

/** Applies the rules that hold for every protocol. */
export function preparePrompt(request: Request, reader: Reader, limits: Limits): Prompt {
  const { output, cacheKey } = request;

  return {
    system: isBlank(request.system) ? "" : request.system,
    tools: request.tools.map(legalTool),
    turns: legalHistory(request.messages, reader),
    sees: reader.sight.sees,
    maxOutputTokens: Math.max(1, Math.floor(Math.min(request.maxOutputTokens, limits.output))),
    output: output && { name: legalName(output.name), schema: output.schema },
    cacheKey: cacheKey && cacheKey.length > LONGEST_CACHE_KEY ? digest(cacheKey) : cacheKey,
  };
}
