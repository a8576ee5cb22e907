import type {
  ChatMessage,
  Desk,
  Group,
  GroupMember,
  LiveEvent,
  Page,
  Spending,
  Task,
  TaskResult,
  TaskState,
  View,
} from "@retinue/runtime";
import type { Edge, Me } from "@retinue/server";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { z } from "zod";

/** Where a Retinue is, and who is calling it. */
export interface Access {
  readonly url: string;
  readonly token: string;
}

export interface PageQuery {
  readonly limit?: number | undefined;
  readonly after?: string | undefined;
  readonly before?: string | undefined;
  readonly latest?: boolean | undefined;
}

export type Activity = Awaited<ReturnType<Desk["activity"]>>;
export type Colleague = Omit<Me, "model">;
export type Member = Colleague & { readonly token: string };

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

const problem = z.object({ detail: z.string() });

/** Even an idle stream speaks every 15 seconds, so a connection that is silent for this long is dead. */
const LONGEST_SILENCE_MS = 45_000;

const LARGEST_PAGE = 500;

export async function everyItem<Item>(pageAt: (query: PageQuery) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  let after: string | undefined;

  do {
    const page = await pageAt({ limit: LARGEST_PAGE, after });
    items.push(...page.items);
    after = page.next ?? undefined;
  } while (after !== undefined);

  return items;
}

/** Retinue's HTTP API, for one person and their own agent. Every method rejects with an `ApiError`. */
export class Client {
  readonly url: string;
  readonly #token: string;

  constructor({ url, token }: Access) {
    this.url = url.replace(/\/+$/, "");
    this.#token = token;
  }

  addPerson(person: { name: string; timezone?: string | undefined }): Promise<Member> {
    return this.#post("/people", person);
  }

  people(query: PageQuery = {}): Promise<Page<Colleague>> {
    return this.#get("/people", { ...query });
  }

  addGroup(name: string): Promise<Group> {
    return this.#post("/groups", { name });
  }

  groups(query: PageQuery = {}): Promise<Page<Group>> {
    return this.#get("/groups", { ...query });
  }

  members(group: string, query: PageQuery = {}): Promise<Page<GroupMember>> {
    return this.#get(`/groups/${encodeURIComponent(group)}/members`, { ...query });
  }

  addMember(group: string, person: string): Promise<{ changed: boolean }> {
    return this.#changeMember("PUT", group, person);
  }

  removeMember(group: string, person: string): Promise<{ changed: boolean }> {
    return this.#changeMember("DELETE", group, person);
  }

  me(): Promise<Me> {
    return this.#get("/me");
  }

  usage({ since, task }: { since?: Date | undefined; task?: string | undefined } = {}): Promise<Spending> {
    return this.#get("/usage", { since: since?.toISOString(), task });
  }

  /** Resolves once it is stored. The same `id` and text again are stored once. */
  send(text: string, id?: string): Promise<{ id: string }> {
    return this.#post("/agents/me/messages", { text, id });
  }

  messages(query: PageQuery = {}): Promise<Page<ChatMessage>> {
    return this.#get("/agents/me/messages", { ...query });
  }

  activity(): Promise<Activity> {
    return this.#get("/agents/me/activity");
  }

  async stop(): Promise<void> {
    await this.#post("/agents/me/stop");
  }

  /** It takes as long as a model call, so it has no deadline of its own. */
  async sleep(): Promise<{ edges: number }> {
    return this.#read(await this.#request("/agents/me/sleep", { method: "POST" }));
  }

  tasks(query: PageQuery & { state?: TaskState | undefined } = {}): Promise<Page<Task>> {
    return this.#get("/tasks", { ...query });
  }

  task(id: string): Promise<Task> {
    return this.#get(`/tasks/${encodeURIComponent(id)}`);
  }

  results(task: string, query: PageQuery = {}): Promise<Page<TaskResult>> {
    return this.#get(`/tasks/${encodeURIComponent(task)}/results`, { ...query });
  }

  sendToTask(task: string, text: string, id?: string): Promise<{ id: string }> {
    return this.#post(`/tasks/${encodeURIComponent(task)}/messages`, { text, id });
  }

  cancel(task: string): Promise<Task> {
    return this.#post(`/tasks/${encodeURIComponent(task)}/cancel`);
  }

  view(query: { cue?: string | undefined; budget?: number | undefined } = {}): Promise<View> {
    return this.#post("/memory/view", query);
  }

  recall(query: string): Promise<View> {
    return this.#post("/memory/recall", { query });
  }

  edge(id: string): Promise<Edge> {
    return this.#get(`/memory/edges/${encodeURIComponent(id)}`);
  }

  /** One exchange with the MCP endpoint. The protocol's own errors come back as responses. */
  async mcp(request: RequestInit): Promise<Response> {
    const response = await this.#send("/mcp", request, Object.fromEntries(new Headers(request.headers)));
    const isProblem = response.headers.get("content-type") === "application/problem+json";

    return isProblem ? Promise.reject(await this.#refusal(response)) : response;
  }

  /** From just after the event with the number `after`, or from now. Ends when `signal` aborts or the server closes. */
  async *events(after: number | undefined, signal: AbortSignal): AsyncGenerator<LiveEvent> {
    const hangUp = new AbortController();
    const abort = (): void => hangUp.abort();
    const silence = setTimeout(abort, LONGEST_SILENCE_MS);
    signal.addEventListener("abort", abort);

    try {
      signal.throwIfAborted();
      const headers = after === undefined ? {} : { "last-event-id": String(after) };
      const { body } = await this.#request("/events", { signal: hangUp.signal }, headers);
      const parser = new EventSourceParserStream({ onComment: () => silence.refresh() });

      for await (const { data } of body?.pipeThrough(new TextDecoderStream()).pipeThrough(parser) ?? []) {
        silence.refresh();
        yield JSON.parse(data);
      }
    } catch (error) {
      if (!signal.aborted) throw error instanceof ApiError ? error : this.#unreachable();
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", abort);
      abort();
    }
  }

  async #changeMember(method: string, group: string, person: string): Promise<{ changed: boolean }> {
    const path = `/groups/${encodeURIComponent(group)}/members/${encodeURIComponent(person)}`;
    return this.#read(await this.#request(path, { method, signal: AbortSignal.timeout(LONGEST_SILENCE_MS) }));
  }

  async #get<Reply>(path: string, query: Query = {}): Promise<Reply> {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    const search = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));

    return this.#read(
      await this.#request(`${path}?${search}`, { signal: AbortSignal.timeout(LONGEST_SILENCE_MS) }),
    );
  }

  async #post<Reply>(path: string, body: object = {}): Promise<Reply> {
    const request = {
      method: "POST",
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(LONGEST_SILENCE_MS),
    };
    return this.#read(await this.#request(path, request, { "content-type": "application/json" }));
  }

  async #request(path: string, request: RequestInit, headers: object = {}): Promise<Response> {
    const response = await this.#send(`/v1${path}`, request, headers);
    return response.ok ? response : Promise.reject(await this.#refusal(response));
  }

  #send(path: string, request: RequestInit, headers: object): Promise<Response> {
    return fetch(`${this.url}${path}`, {
      ...request,
      headers: { ...headers, authorization: `Bearer ${this.#token}` },
      redirect: "manual",
    }).catch(() => Promise.reject(this.#unreachable()));
  }

  async #refusal(response: Response): Promise<ApiError> {
    const detail = problem.safeParse(await response.json().catch(() => undefined)).data?.detail;
    return detail === undefined ? this.#stranger(response) : new ApiError(detail, response.status);
  }

  #read<Reply>(response: Response): Promise<Reply> {
    return response.json().then(
      (reply) => reply as Reply,
      (error) =>
        Promise.reject(error instanceof SyntaxError ? this.#stranger(response) : this.#unreachable()),
    );
  }

  #unreachable(): ApiError {
    return new ApiError(
      `Retinue can't be reached at ${this.url}. Check the address, and that it is running.`,
    );
  }

  #stranger({ status }: Response): ApiError {
    return new ApiError(
      `${this.url} answered (${status}), but not as Retinue does. Check the address.`,
      status,
    );
  }
}
