import type { Sequel } from "@retinue/memory";
import type { Database } from "@retinue/store";
import { and, eq, sql } from "drizzle-orm";
import { isAmong } from "../among.ts";
import { conversationRef } from "../conversation/passages.ts";
import { conversations, inbox, messages, tasks } from "../schema.ts";
import type { Input } from "../session/input.ts";
import { taskRef } from "../tasks/task.ts";

export type ConversationRow = typeof conversations.$inferSelect;

export interface TracedTask {
  readonly id: string;
  readonly title: string;
  readonly createdAt: Date;
  /** The passage of the message that asked for it. */
  readonly request: string | null;
}

/** What came of what in one conversation, or in all those of a channel. It goes by the harness's own records, since memory may be switched off. */
export class Tracing {
  readonly conversation: ConversationRow;
  /** Its own, or in a channel each agent's too. */
  readonly all: readonly ConversationRow[];
  readonly tasks: readonly TracedTask[];
  readonly #tx: Database;

  static async of(tx: Database, conversation: ConversationRow): Promise<Tracing> {
    const found = await tx
      .select({ id: tasks.id, title: tasks.title, createdAt: tasks.createdAt, request: messages.passage })
      .from(tasks)
      .leftJoin(
        messages,
        and(eq(messages.conversationId, conversation.venueId), eq(messages.id, tasks.request)),
      )
      .where(eq(tasks.venueId, conversation.venueId));
    const all = await tx
      .select()
      .from(conversations)
      .where(
        and(
          eq(conversations.personId, conversation.personId),
          eq(conversations.venueId, conversation.venueId),
        ),
      );

    return new Tracing(tx, conversation, all, found);
  }

  private constructor(
    tx: Database,
    conversation: ConversationRow,
    all: readonly ConversationRow[],
    found: readonly TracedTask[],
  ) {
    this.conversation = conversation;
    this.all = all;
    this.tasks = found;
    this.#tx = tx;
  }

  get mainSessions(): string[] {
    return this.all.map(({ id }) => id);
  }

  async knows(ref: string): Promise<boolean> {
    if (ref === conversationRef(this.conversation) || this.tasks.some(({ id }) => taskRef(id) === ref))
      return true;

    return (await this.#messagesOf([ref])).length > 0;
  }

  async sequelOf(refs: readonly string[]): Promise<Sequel> {
    const gone = this.#begunBy(refs);
    const containers = gone.map(({ id }) => taskRef(id));
    if (refs.includes(conversationRef(this.conversation))) return { containers, passages: [], words: [] };

    const named = await this.#messagesOf(refs);
    const reports = (await this.reportsOf(gone)).map(({ passage }) => passage);
    const heard = [...refs, ...reports];

    const answers = await this.#tx
      .select({ passage: messages.passage })
      .from(messages)
      .where(and(this.#its(), sql`${messages.answers} && ${sql.param(heard)}::text[]`));
    const times = [...named.map(({ at }) => at), ...gone.map(({ createdAt }) => createdAt)];

    return {
      containers,
      passages: [...reports, ...[...named, ...answers].flatMap(({ passage }) => passage ?? [])],
      words: named.map(({ text }) => text),
      since: times.sort((a, b) => a.getTime() - b.getTime())[0],
    };
  }

  async requestsBeside(refs: readonly string[]): Promise<Map<string, string>> {
    const gone = new Set(this.#begunBy(refs));
    const staying = this.tasks.filter((task) => !gone.has(task));

    const requests = await this.#messagesOf(staying.flatMap(({ request }) => request ?? []));
    const texts = new Map(requests.map(({ passage, text }) => [passage, text]));

    return new Map(staying.map(({ id, request }) => [taskRef(id), texts.get(request) ?? ""]));
  }

  async reportsOf(some: readonly TracedTask[]): Promise<Extract<Input, { kind: "report" }>[]> {
    const ids = new Set(some.map(({ id }) => id));
    const inputs = ids.size === 0 ? [] : await this.#inputs(this.mainSessions, "report");

    return inputs.flatMap((input) => (input.kind === "report" && ids.has(input.task) ? input : []));
  }

  /** Each line of all that went to and from these tasks. */
  async linesOf(some: readonly TracedTask[]): Promise<Set<string>> {
    const ids = some.map(({ id }) => id);
    const inputs = [...(await this.#inputs(ids, "brief", "follow-up")), ...(await this.reportsOf(some))];
    const texts = [
      ...some.map(({ title }) => title),
      ...inputs.map((input) => ("text" in input ? input.text : "")),
    ];

    return new Set(texts.flatMap((text) => text.match(/.+/g) ?? []));
  }

  /** The tasks whose questions these passages are. */
  async askersOf(passages: Iterable<string>): Promise<string[]> {
    return (await this.#messagesOf(passages)).flatMap(({ taskId }) => taskId ?? []);
  }

  #begunBy(refs: readonly string[]): TracedTask[] {
    const named = new Set<string | null>(refs);
    const isWhole = named.has(conversationRef(this.conversation));

    return this.tasks.filter(({ id, request }) => isWhole || named.has(request) || named.has(taskRef(id)));
  }

  #messagesOf(passages: Iterable<string>) {
    return this.#tx
      .select()
      .from(messages)
      .where(and(this.#its(), isAmong(messages.passage, passages)));
  }

  async #inputs(sessionIds: readonly string[], ...kinds: Input["kind"][]): Promise<Input[]> {
    const entries = await this.#tx
      .select({ input: inbox.input })
      .from(inbox)
      .where(and(isAmong(inbox.sessionId, sessionIds), isAmong(inbox.kind, kinds)));
    return entries.map(({ input }) => input);
  }

  #its() {
    return eq(messages.conversationId, this.conversation.venueId);
  }
}
