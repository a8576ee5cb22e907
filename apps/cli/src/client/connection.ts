import { setTimeout as delay } from "node:timers/promises";
import type { Page } from "@retinue/runtime";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { z } from "zod";
import { everyItem } from "./paging.ts";

/** Where a Retinue is, and who is calling it. */
export interface Access {
  readonly url: string;
  readonly token: string;
  /** The service agent whose memory, notes and skills are meant, in place of the caller's own agent's. */
  readonly agent?: string | undefined;
}

/** The message is the problem document's `detail`. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  /** Undefined if no answer came, in which case the request may or may not have been carried out. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return this.status === undefined || this.status >= 500;
  }
}

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

const problem = z.object({ detail: z.string(), code: z.string().optional() });

/** How often a request that came too fast is sent again, and the longest that it waits each time. */
const SLOWING = { tries: 10, mostSeconds: 60 };

/** Even an idle stream speaks every 15 seconds, so a connection that is silent for this long is dead. */
export const LONGEST_SILENCE_MS = 45_000;

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);

  return `${path}?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]))}`;
}

async function problemIn(response: Response): Promise<z.infer<typeof problem> | undefined> {
  return problem.safeParse(await response.json().catch(() => undefined)).data;
}

/** Undefined unless Retinue asks for the same request again, more slowly. */
async function secondsToWait(response: Response): Promise<number | undefined> {
  if (response.status !== 429) return undefined;

  if ((await problemIn(response.clone()))?.code !== "too-many-requests") return undefined;

  return Math.min(Number(response.headers.get("retry-after")) || 1, SLOWING.mostSeconds);
}

/** Requests to one Retinue, in one person's name. Every method rejects with an `ApiError`. */
export class Connection {
  readonly url: string;
  readonly #token: string;
  readonly #agent: string | undefined;

  constructor({ url, token, agent }: Access) {
    this.url = url.replace(/\/+$/, "");
    this.#token = token;
    this.#agent = agent;
  }

  get<Reply>(path: string, query: Query = {}): Promise<Reply> {
    return this.call("GET", withQuery(path, query));
  }

  /** Every page of a list. */
  all<Item>(path: string, filter: Query = {}): Promise<Item[]> {
    return everyItem((page) => this.get<Page<Item>>(path, { ...page, ...filter }));
  }

  post<Reply>(path: string, body: object = {}): Promise<Reply> {
    return this.call("POST", path, body);
  }

  /** For work that may rightly take minutes. */
  postPatiently<Reply>(path: string, body: object = {}): Promise<Reply> {
    return this.#exchange(path, { method: "POST", body: JSON.stringify(body) });
  }

  getPatiently<Reply>(path: string): Promise<Reply> {
    return this.#exchange(path, {});
  }

  call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const signal = AbortSignal.timeout(LONGEST_SILENCE_MS);

    return this.#exchange(path, { method, body: body && JSON.stringify(body), signal });
  }

  async request(path: string, request: RequestInit, headers: object = {}): Promise<Response> {
    const response = await this.send(`/v1${this.#withAgent(path)}`, request, headers);
    return response.ok ? response : Promise.reject(await this.refusal(response));
  }

  /** A request that came too fast was not carried out, so it is sent again, unless its body can be read only once. */
  async send(path: string, request: RequestInit, headers: object): Promise<Response> {
    for (let tries = request.duplex ? 0 : SLOWING.tries; ; tries -= 1) {
      const response = await fetch(`${this.url}${path}`, {
        redirect: "manual",
        ...request,
        headers: { ...headers, authorization: `Bearer ${this.#token}` },
      }).catch(() => Promise.reject(this.unreachable()));

      const seconds = tries > 0 ? await secondsToWait(response) : undefined;
      if (seconds === undefined) return response;

      const signal = request.signal ?? undefined;
      await delay(seconds * 1000, undefined, { signal }).catch(() => {});
      if (signal?.aborted) return response;
    }
  }

  /** The data of each server-sent event. `onSound` hears of comments too. */
  async *eventsIn<Event>({ body }: Response, onSound?: () => void): AsyncGenerator<Event> {
    const parser = new EventSourceParserStream({ onComment: onSound });

    try {
      for await (const { data } of body?.pipeThrough(new TextDecoderStream()).pipeThrough(parser) ?? []) {
        onSound?.();
        yield JSON.parse(data);
      }
    } catch {
      throw this.unreachable();
    }
  }

  async refusal(response: Response): Promise<ApiError> {
    const detail = (await problemIn(response))?.detail;
    return detail === undefined ? this.stranger(response) : new ApiError(detail, response.status);
  }

  unreachable(): ApiError {
    return new ApiError(
      `Retinue can't be reached at ${this.url}. Check the address, and that it is running.`,
    );
  }

  stranger({ status }: Response): ApiError {
    return new ApiError(
      `${this.url} answered (${status}), but not as Retinue does. Check the address.`,
      status,
    );
  }

  #withAgent(path: string): string {
    if (this.#agent === undefined || !/^\/(memory|skills)\b/.test(path)) return path;

    return `${path}${path.includes("?") ? "&" : "?"}agent=${encodeURIComponent(this.#agent)}`;
  }

  async #exchange<Reply>(path: string, request: RequestInit): Promise<Reply> {
    const response = await this.request(
      path,
      request,
      request.body ? { "content-type": "application/json" } : {},
    );

    return response.json().then(
      (reply) => reply as Reply,
      (error) => Promise.reject(error instanceof SyntaxError ? this.stranger(response) : this.unreachable()),
    );
  }
}
