import type { ChatMessage, Desk, LiveEvent, Page, Task, TaskResult } from "@retinue/runtime";
import type { Departure, Diagnosis } from "@retinue/runtime/internal";
import type { Me, WrittenInvitation } from "@retinue/server/internal";
import { AgentsClient } from "./agents.ts";
import { BudgetsClient } from "./budgets.ts";
import { ChannelsClient } from "./channels.ts";
import { LONGEST_SILENCE_MS, withQuery } from "./connection.ts";
import { ConnectionsClient } from "./connections.ts";
import { CoversClient } from "./covers.ts";
import { EmailClient } from "./email.ts";
import { FilesClient } from "./files.ts";
import { GroupsClient } from "./groups.ts";
import { GuestsClient } from "./guests.ts";
import { McpClient } from "./mcp.ts";
import { MemoryClient } from "./memory.ts";
import type { PageQuery } from "./paging.ts";
import { PermissionsClient } from "./permissions.ts";
import { SecretsClient } from "./secrets.ts";
import { SkillsClient } from "./skills.ts";
import { SlackClient } from "./slack.ts";

export { type Access, ApiError } from "./connection.ts";
export { everyItem } from "./paging.ts";

export type Activity = Awaited<ReturnType<Desk["activity"]>>;
export type Colleague = Omit<Me, "model" | "welcomed">;
export type Member = Colleague & { readonly token: string };

/** Retinue's HTTP API, for one person and their own agent. Every method rejects with an `ApiError`. */
export class Client extends MemoryClient {
  readonly channels: ChannelsClient = new ChannelsClient(this.connection);
  readonly groups: GroupsClient = new GroupsClient(this.connection);
  readonly files: FilesClient = new FilesClient(this.connection);
  readonly covers: CoversClient = new CoversClient(this.connection);
  readonly connections: ConnectionsClient = new ConnectionsClient(this.connection);
  readonly slack: SlackClient = new SlackClient(this.connection);
  readonly guests: GuestsClient = new GuestsClient(this.connection);
  readonly mcpServers: McpClient = new McpClient(this.connection);
  readonly permissions: PermissionsClient = new PermissionsClient(this.connection);
  readonly budgets: BudgetsClient = new BudgetsClient(this.connection);
  readonly email: EmailClient = new EmailClient(this.connection);
  readonly secrets: SecretsClient = new SecretsClient(this.connection);
  readonly agents: AgentsClient = new AgentsClient(this.connection);
  readonly skills: SkillsClient = new SkillsClient(this.connection);

  get url(): string {
    return this.connection.url;
  }

  addPerson(person: { name: string; timezone?: string | undefined }): Promise<Member> {
    return this.connection.post("/people", person);
  }

  invite(invitation: { name: string; administrator?: boolean | undefined }): Promise<WrittenInvitation> {
    return this.connection.post("/invitations", invitation);
  }

  departure(id: string, successor: string): Promise<Departure> {
    return this.connection.get(`/people/${encodeURIComponent(id)}/departure`, { successor });
  }

  removePerson(id: string, successor?: string): Promise<Colleague> {
    return this.connection.call("DELETE", withQuery(`/people/${encodeURIComponent(id)}`, { successor }));
  }

  people(): Promise<Colleague[]> {
    return this.connection.all("/people");
  }

  diagnosis(): Promise<Diagnosis> {
    return this.connection.get("/diagnosis");
  }

  me(): Promise<Me> {
    return this.connection.get("/me");
  }

  /** Resolves once it is stored. The same `id` and text again are stored once. */
  send(text: string, id?: string, attachments?: readonly string[]): Promise<{ id: string }> {
    return this.connection.post("/agents/me/messages", { text, id, attachments });
  }

  messages(query: PageQuery = {}): Promise<Page<ChatMessage>> {
    return this.connection.get("/agents/me/messages", query);
  }

  activity(): Promise<Activity> {
    return this.connection.get("/agents/me/activity");
  }

  async stop(): Promise<void> {
    await this.connection.post("/agents/me/stop");
  }

  hold(held: boolean): Promise<Activity> {
    return this.connection.call("PUT", "/agents/me/hold", { held });
  }

  /** It takes as long as a model call, so it has no deadline of its own. */
  sleep(): Promise<{ edges: number }> {
    return this.connection.postPatiently("/agents/me/sleep");
  }

  tasks(query: PageQuery = {}): Promise<Page<Task>> {
    return this.connection.get("/tasks", query);
  }

  openTasks(): Promise<Task[]> {
    return this.connection.all("/tasks", { state: "open" });
  }

  task(id: string): Promise<Task> {
    return this.connection.get(`/tasks/${encodeURIComponent(id)}`);
  }

  results(task: string, query: PageQuery = {}): Promise<Page<TaskResult>> {
    return this.connection.get(`/tasks/${encodeURIComponent(task)}/results`, query);
  }

  sendToTask(
    task: string,
    text: string,
    id?: string,
    attachments?: readonly string[],
  ): Promise<{ id: string }> {
    return this.connection.post(`/tasks/${encodeURIComponent(task)}/messages`, { text, id, attachments });
  }

  cancel(task: string): Promise<Task> {
    return this.connection.post(`/tasks/${encodeURIComponent(task)}/cancel`);
  }

  /** Answers a colleague's request, by its id on the worklist. */
  async answerRequest(item: string, text: string): Promise<void> {
    await this.connection.post(`/worklist/${encodeURIComponent(item)}/close`, { outcome: "done", text });
  }

  /** One exchange with the MCP endpoint. The protocol's own errors come back as responses. */
  async mcp(request: RequestInit): Promise<Response> {
    const response = await this.connection.send(
      "/mcp",
      request,
      Object.fromEntries(new Headers(request.headers)),
    );
    const isProblem = response.headers.get("content-type") === "application/problem+json";

    return isProblem ? Promise.reject(await this.connection.refusal(response)) : response;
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
      const response = await this.connection.request("/events", { signal: hangUp.signal }, headers);

      yield* this.connection.eventsIn<LiveEvent>(response, () => silence.refresh());
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", abort);
      abort();
    }
  }
}
