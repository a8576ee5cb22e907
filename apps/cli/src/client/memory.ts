import type { MemorySettings, Page } from "@retinue/runtime";
import type {
  Erasure,
  Explanation,
  Imported,
  ImportProgress,
  Note,
  NoteLine,
  NoteOutline,
  Operation,
  View,
} from "@retinue/runtime/internal";
import type { Edge, ImportEvent, ListedEdge } from "@retinue/server/internal";
import { type Access, ApiError, Connection, withQuery } from "./connection.ts";
import type { PageQuery } from "./paging.ts";

/** Both in ISO 8601. */
export type Times = {
  readonly asOf?: string | undefined;
  readonly knownAt?: string | undefined;
};

export interface ViewQuery extends Times {
  readonly cue?: string | undefined;
  readonly budget?: number | undefined;
}

export type Erase = Extract<Operation, { op: "erase" }>;
export type NoteAct = "confirm" | "archive" | "restore" | "subscribe" | "unsubscribe";

export type NoteDraft = Pick<Note, "address" | "text"> & {
  about?: string[];
  over?: string;
  anyway?: boolean;
};

/** A value as JSON carries it, with its times as text. */
export type Sent<Value> = {
  readonly [Field in keyof Value]: Value[Field] extends Date ? string : Value[Field];
};

export type NoteWriting =
  | { readonly kind: "written" | "unchanged"; readonly note: Sent<Note> }
  | { readonly kind: "held-back"; readonly lookalikes: readonly Sent<Note>[] };

/** The part of the API that is one person's memory. Every method rejects with an `ApiError`. */
export class MemoryClient {
  protected readonly connection: Connection;

  constructor(access: Access) {
    this.connection = new Connection(access);
  }

  view(query: ViewQuery = {}): Promise<View> {
    return this.connection.post("/memory/view", query);
  }

  recall(query: string, budget?: number): Promise<View> {
    return this.connection.post("/memory/recall", { query, budget });
  }

  edge(id: string): Promise<Edge> {
    return this.connection.get(`/memory/edges/${encodeURIComponent(id)}`);
  }

  edges(query: PageQuery & Times & { retired?: boolean; node?: string }): Promise<Page<ListedEdge>> {
    return this.connection.get("/memory/edges", query);
  }

  why(id: string, query: ViewQuery): Promise<Explanation> {
    return this.connection.post(`/memory/edges/${encodeURIComponent(id)}/why`, query);
  }

  /** Resolves to the id of what it made or changed. */
  async apply(operation: Operation): Promise<string> {
    const { results } = await this.connection
      .postPatiently<{ results: [{ id: string }] }>("/memory/operations", { operations: [operation] })
      .catch((error: Error) => {
        // There is only one operation, and the person never saw it.
        error.message = error.message.replace(/^operations\[0\] \(\w+\): /, "Nothing was changed: ");
        throw error;
      });

    return results[0].id;
  }

  erasure(operation: Erase): Promise<Erasure> {
    return this.connection.postPatiently("/memory/erasure", operation);
  }

  async conversation(): Promise<string> {
    return (await this.connection.get<{ ref: string }>("/memory/conversation")).ref;
  }

  memorySettings(): Promise<Partial<MemorySettings>> {
    return this.connection.get("/memory/settings");
  }

  changeMemorySettings(changes: Partial<MemorySettings>): Promise<Partial<MemorySettings>> {
    return this.connection.call("PATCH", "/memory/settings", changes);
  }

  notes(filter: { under?: string; archived?: boolean } = {}): Promise<Sent<NoteOutline>[]> {
    return this.connection.all("/memory/notes", filter);
  }

  grep(filter: { pattern: string; regex?: boolean; under?: string }): Promise<NoteLine[]> {
    return this.connection.all("/memory/grep", filter);
  }

  /** Undefined if there is none. */
  noteIfAny(address: string): Promise<Sent<Note> | undefined> {
    return this.note(address).catch((error) => {
      if (error instanceof ApiError && error.status === 404) return undefined;
      throw error;
    });
  }

  note(address: string): Promise<Sent<Note>> {
    return this.connection.get(`/memory/notes/${encodeURIComponent(address)}`);
  }

  writeNote(draft: NoteDraft): Promise<NoteWriting> {
    return this.connection.post("/memory/notes", draft);
  }

  changeNote(address: string, act: NoteAct): Promise<Sent<Note>> {
    return this.connection.post(`/memory/notes/${encodeURIComponent(address)}/${act}`);
  }

  /** Throws if it is cut short. */
  async *export(format: "jsonl" | "markdown"): AsyncGenerator<Uint8Array> {
    const response = await this.connection.request(withQuery("/memory/export", { format }), {});
    if (!response.headers.get("content-type")?.includes(format)) throw this.connection.stranger(response);

    try {
      yield* response.body ?? [];
    } catch {
      throw new ApiError("The export was cut short. Check that Retinue is running, and try again.");
    }
  }

  async import(
    file: AsyncIterable<Uint8Array>,
    keepAudiences: boolean,
    onProgress: (progress: ImportProgress) => void,
  ): Promise<Imported> {
    // With any other `redirect` or `window`, fetch keeps a copy of the whole body, in case it must send it again.
    const request = { method: "POST", body: file, duplex: "half", redirect: "error", window: null } as const;
    const path = withQuery("/memory/import", { keepAudiences, progress: true });
    const response = await this.connection.request(path, request);

    for await (const event of this.connection.eventsIn<ImportEvent>(response)) {
      if (event.type === "imported") return event;
      if (event.type === "failed") throw new ApiError(event.detail, event.status);

      onProgress(event);
    }

    throw this.connection.unreachable();
  }
}
