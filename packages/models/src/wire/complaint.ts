import { isObject } from "../json.ts";

/** What a server said when it refused a request or broke off a stream. */
export interface Complaint {
  /** The HTTP status, or inside a stream the one that the error stands for. */
  readonly status: number;
  /** The server's own sentences. They may echo a key. */
  readonly words: string;
  /** Its types and codes, joined. */
  readonly codes: string;
  readonly contextTokens: number | undefined;
  readonly retryAfterMs: number | undefined;
}

/** An error that arrived as an ordinary event, in the shape that the SDKs give theirs. */
export class StreamedError extends Error {
  readonly error: unknown;

  constructor(body: unknown) {
    super("The stream reported an error");
    this.error = body;
  }
}

const STATUS_BY_CODE: readonly (readonly [RegExp, number])[] = [
  [/rate_limit/, 429],
  [/authentication_error|invalid_api_key/, 401],
  [/permission_error/, 403],
  [/not_found/, 404],
  [/request_too_large/, 413],
  [/invalid_|_policy/, 400],
];

const CONTEXT_SIZE = /(?:> |maximum (?:context|prompt) length is |tokens allowed \(?|model with )(\d{3,})/;

/** Undefined if the server said nothing: the connection failed, or the stream was unreadable. */
export function readComplaint(thrown: unknown): Complaint | undefined {
  if (!isObject(thrown) || thrown.error === undefined) return undefined;

  const fields = [...leaves("error", thrown.error)];
  const valuesOf = (names: RegExp) => fields.filter(([name]) => names.test(name)).map(([, value]) => value);

  const words = valuesOf(/^(error|message|detail|msg|raw)$/).join(" ");
  const codes = valuesOf(/^(type|code|status|status_code|error_code|reason)$/);
  const contextTokens = Number(valuesOf(/^n_ctx$/)[0] ?? CONTEXT_SIZE.exec(words)?.[1]);

  return {
    status: typeof thrown.status === "number" ? thrown.status : impliedStatus(codes),
    words,
    codes: codes.join(" "),
    contextTokens: contextTokens > 0 ? contextTokens : undefined,
    retryAfterMs: thrown.headers instanceof Headers ? retryAfter(thrown.headers) : undefined,
  };
}

/** Whether a lookup failed for good, because the server has no such page. */
export function isNotServed(thrown: unknown): boolean {
  return [400, 403, 404, 405, 501].includes(readComplaint(thrown)?.status ?? 0);
}

/** Servers nest the same few fields at different depths, so the depth is ignored. */
function* leaves(name: string, value: unknown): Generator<readonly [string, string | number]> {
  if (typeof value === "string" || typeof value === "number") {
    yield [name, value];
  } else if (Array.isArray(value)) {
    for (const item of value) yield* leaves(name, item);
  } else if (isObject(value)) {
    for (const [key, item] of Object.entries(value)) yield* leaves(key, item);
  }
}

function impliedStatus(codes: readonly (string | number)[]): number {
  const stated = codes.map(Number).find((code) => code >= 400 && code < 600);

  return stated ?? STATUS_BY_CODE.find(([pattern]) => pattern.test(codes.join(" ")))?.[1] ?? 500;
}

function retryAfter(headers: Headers): number | undefined {
  const milliseconds = Number(headers.get("retry-after-ms"));
  if (Number.isFinite(milliseconds) && milliseconds > 0) return milliseconds;

  const header = headers.get("retry-after") ?? "";
  const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isFinite(wait) ? Math.max(0, Math.ceil(wait)) : undefined;
}
