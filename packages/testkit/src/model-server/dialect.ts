import type { IncomingHttpHeaders } from "node:http";
import type { z } from "zod";
import type { CacheRule, CacheUse } from "./cache.ts";
import type { Prompt } from "./prompt.ts";
import type { Reply } from "./reply.ts";
import type { Protocol, ScriptedFault, SeenImage } from "./script.ts";

/** All that differs between the protocols. `Body` is a request that has the protocol's shape. */
export interface Dialect<Body> {
  readonly protocol: Protocol;
  readonly shape: z.ZodType<Body>;
  readonly caching: CacheRule;
  /** The largest body that the vendor reads. */
  readonly requestBytes: number;

  checkHeaders(headers: IncomingHttpHeaders, apiKey: string | undefined): Refusal | undefined;
  /** Every rule that the request breaks. Only the first is read, so a rule may rely on those before it. */
  violations(body: Body, limits: Limits): Iterable<Failure>;
  read(body: Body): Prompt;
  overflow(body: Body, promptTokens: number, limits: Limits): Failure | undefined;
  /** Refuses images that are too large, or too many. */
  imageExcess(images: readonly SeenImage[], limits: Limits): Failure | undefined;
  render(body: Body, reply: Reply, usage: Usage): Rendering;

  fault(fault: HttpFault, model: string): Failure;
  /** What ends a stream that fails after its 200. */
  readonly streamError: StreamEvent;
  errorBody(failure: Failure): unknown;
}

export interface Limits {
  readonly contextTokens: number;
  readonly outputTokens: number;
}

export interface Usage extends CacheUse {
  /** The whole prompt, cached or not. */
  readonly promptTokens: number;
}

export interface Rendering {
  readonly whole: unknown;
  readonly events: readonly StreamEvent[];
}

export interface StreamEvent {
  readonly name?: string;
  readonly data: string;
}

export interface Failure {
  readonly status: number;
  readonly message: string;
  /** Fields of the error object beside its message, such as `type`, `code` and `param`. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** The whole response, from a vendor that does not wrap its errors as its protocol does. */
  readonly body?: unknown;
}

export interface Refusal extends Failure {
  readonly kind: "illegal" | "overflow" | "key";
}

export type HttpFault = Exclude<ScriptedFault["fault"], "error-in-stream" | "cut-stream" | "hang">;

export function invalid(message: string, fields: Failure["fields"] = {}): Failure {
  return { status: 400, message, fields };
}

/** An event named for its `type`, as Anthropic and the Responses API send them. */
export function namedEvent(payload: TypedEvent): StreamEvent {
  return { name: payload.type, data: JSON.stringify(payload) };
}

export interface TypedEvent {
  readonly type: string;
  readonly [field: string]: unknown;
}
