import type { IncomingMessage } from "node:http";
import type { z } from "zod";
import { type Dialect, type Failure, invalid, type Limits, type Refusal } from "./dialect.ts";
import { isRecord, type Prompt, toModelRequest } from "./prompt.ts";
import type { ModelRequest } from "./script.ts";
import { dropOldest } from "./truncation.ts";

export interface Settings extends Limits {
  readonly apiKey: string | undefined;
  readonly truncatesAt: number | undefined;
  readonly advertisesLimits: boolean;
  readonly requestBytes: number | undefined;
  readonly vision: boolean;
}

export interface Admitted<Body> {
  readonly kind: "admitted";
  readonly body: Body;
  readonly prompt: Prompt;
  readonly request: ModelRequest;
}

/** The body, or nothing if it is over the limit. It is read to its end, so that the client hears the answer. */
export async function readBody(incoming: IncomingMessage, mostBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;

  for await (const chunk of incoming) {
    bytes += chunk.length;
    if (bytes <= mostBytes) chunks.push(chunk);
  }

  return bytes <= mostBytes ? Buffer.concat(chunks).toString() : undefined;
}

export function admit<Body>(
  dialect: Dialect<Body>,
  text: string | undefined,
  settings: Settings,
): Admitted<Body> | Refusal {
  if (text === undefined)
    return { kind: "overflow", status: 413, message: "Request exceeds the maximum size" };

  const json = parseJson(text);
  if (json.kind !== "parsed") return json;

  const { data: body, error } = dialect.shape.safeParse(json.value);
  if (error) return illegal(misshapen(error));

  const [violation] = dialect.violations(body, settings);
  if (violation) return illegal(violation);

  const whole = dialect.read(body);
  const images = whole.messages.flatMap((message) => ("images" in message && message.images) || []);
  if (images.length > 0 && !settings.vision)
    return illegal(invalid("This model does not support image input."));

  const excess = dialect.imageExcess(images, settings);
  if (excess) return { ...excess, kind: "overflow" };

  const prompt = dropOldest(whole, settings.truncatesAt ?? Number.POSITIVE_INFINITY);
  const request = toModelRequest(dialect.protocol, prompt, json.value);

  // A server that truncates never reports an overflow: that is the trouble with it.
  const overflow = settings.truncatesAt === undefined && dialect.overflow(body, request.tokens, settings);
  if (overflow) return { ...overflow, kind: "overflow" };

  return { kind: "admitted", body, prompt, request };
}

export function parseJson(text: string): { kind: "parsed"; value: Record<string, unknown> } | Refusal {
  try {
    const value: unknown = JSON.parse(text, refuseLoneSurrogates);
    if (isRecord(value)) return { kind: "parsed", value };

    return illegal(invalid("The request body must be a JSON object"));
  } catch (error) {
    return illegal(invalid(`The request body is not valid JSON: ${String(error)}`));
  }
}

function refuseLoneSurrogates(key: string, value: unknown): unknown {
  if (key.isWellFormed() && (typeof value !== "string" || value.isWellFormed())) return value;

  throw new SyntaxError("lone surrogate in string");
}

export function misshapen({ issues: [issue] }: z.ZodError): Failure {
  const place = issue?.path.join(".") || "body";

  return invalid(`${place}: ${issue?.message}`);
}

export function illegal(failure: Failure): Refusal {
  return { ...failure, kind: "illegal" };
}
