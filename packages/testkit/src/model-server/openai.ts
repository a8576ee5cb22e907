import type { IncomingHttpHeaders } from "node:http";
import { type Failure, type HttpFault, invalid, type Refusal } from "./dialect.ts";
import type { SeenImage } from "./script.ts";
import { openaiStrictFaults, type Schema } from "./strict-schema.ts";

export const REQUEST_BYTES = 512_000_000;
const MOST_IMAGES = 1_500;

export const SERVER_ERROR = {
  type: "server_error",
  code: "server_error",
  message: "The server had an error while processing your request.",
  param: null,
};

export function errorBody({ message, fields, body }: Failure): unknown {
  return body ?? { error: { message, type: "invalid_request_error", param: null, code: null, ...fields } };
}

/** Like the real one, the message echoes the key, so a client that passes it on is found out. */
export function checkHeaders(
  { authorization = "" }: IncomingHttpHeaders,
  apiKey: string | undefined,
): Refusal | undefined {
  if (apiKey === undefined || authorization === `Bearer ${apiKey}`) return undefined;

  const message = `Incorrect API key provided: ${authorization.replace(/^Bearer /, "")}.`;
  return { ...fault("bad-key", ""), kind: "key", message };
}

export function fault(name: HttpFault, model: string): Failure {
  const failures: Record<HttpFault, Failure> = {
    overloaded: {
      status: 503,
      message: "The server is overloaded. Please try again later.",
      fields: { type: "server_error", code: "server_is_overloaded" },
    },
    "rate-limited": {
      status: 429,
      message: `Rate limit reached for ${model}.`,
      fields: { type: "requests", code: "rate_limit_exceeded" },
    },
    "bad-key": { status: 401, message: "Incorrect API key provided.", fields: { code: "invalid_api_key" } },
    "no-credit": {
      status: 429,
      message: "You exceeded your current quota, please check your plan and billing details.",
      fields: { type: "insufficient_quota", code: "insufficient_quota" },
    },
    "unknown-model": {
      status: 404,
      message: `The model \`${model}\` does not exist or you do not have access to it.`,
      fields: { code: "model_not_found" },
    },
    "invalid-request": invalid("The script declared this request invalid."),
  };

  return failures[name];
}

export function imageExcess(images: readonly SeenImage[]): Failure | undefined {
  if (images.length <= MOST_IMAGES) return undefined;

  return invalid(`Exceeded maximum number of images (${MOST_IMAGES}) allowed in the request.`);
}

export function* unsupportedParameters(body: object, names: readonly string[]): Generator<Failure> {
  for (const [param, value] of Object.entries(body)) {
    if (value === null || !names.includes(param)) continue;

    yield invalid(`Unsupported parameter: '${param}' is not supported with this model.`, {
      param,
      code: "unsupported_parameter",
    });
  }
}

interface FunctionTool {
  readonly name: string;
  readonly parameters?: Schema | null | undefined;
  readonly strict?: boolean | null | undefined;
}

export function* functionViolations({ name, parameters, strict }: FunctionTool): Generator<Failure> {
  if (!parameters) return;

  const faults = strict ? [...openaiStrictFaults(parameters)] : [];
  if (parameters.type !== "object") faults.push(`schema must be a JSON Schema of 'type: "object"'.`);

  for (const reason of faults) {
    yield invalid(`Invalid schema for function '${name}': ${reason}`, {
      code: "invalid_function_parameters",
    });
  }
}

interface OutputFormat {
  readonly name: string;
  readonly schema: Schema;
  readonly strict?: boolean | null | undefined;
}

export function* formatViolations({ name, schema, strict }: OutputFormat): Generator<Failure> {
  for (const reason of strict ? openaiStrictFaults(schema) : []) {
    yield invalid(`Invalid schema for response_format '${name}': ${reason}`, { code: "invalid_json_schema" });
  }
}
