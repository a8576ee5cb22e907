import type { Database } from "@retinue/store";
import type { Erasure } from "./erasure/erasure.ts";
import type { Dossier, Subject } from "./inspecting/dossier.ts";
import type { EdgeHistory } from "./inspecting/edge-history.ts";
import type { Explanation } from "./inspecting/explanation.ts";
import type { EdgeListing, EdgePage } from "./inspecting/listing.ts";
import type { Neighbourhood } from "./inspecting/neighbours.ts";
import type { Picture } from "./inspecting/picture.ts";
import type { SleepListing, SleepPage } from "./inspecting/sleeps.ts";
import type { Notes } from "./notes/notes.ts";
import type { EraseOperation, Operation, RuntimeOperation } from "./operations.ts";
import type { View } from "./page.ts";
import type { ViewQuery } from "./phenomenon/view.ts";
import type { RecallQuery } from "./recall/recall.ts";
import type { SleepOutcome, SleepRequest } from "./sleep/request.ts";
import type { ExportFormat, Imported, ImportFile, ImportOptions } from "./transfer/transfer.ts";
import type { Viewer } from "./viewer.ts";
import type { ApplyOptions } from "./writing/apply.ts";
import type { Recorded } from "./writing/record.ts";
import type { Fact } from "./writing/remember.ts";

/** The organisation's one graph. It is read and written through a viewer; there is no other door. */
export interface Ontology {
  as(viewer: Viewer): Memory;

  /** Makes a service agent's node a hub, with a name that whoever meets it can read, guests too. */
  introduce(tx: Database, agent: { readonly ref: string; readonly name: string }): Promise<void>;

  /** Resolves once all that is committed has its vector. Rejects if the embedder fails. */
  caughtUp(): Promise<void>;

  /** Stops embedding. Call it before closing the store, if there is an embedder. */
  close(): Promise<void>;
}

/**
 * The ontology as one viewer has it. A method that takes a transaction queries through it alone.
 * The others must not be called from inside one.
 */
export interface Memory {
  readonly notes: Notes;

  /** The viewer's `shares`, if that counts at present. */
  shares(): Promise<string | undefined>;

  /** The person's own act: all or nothing, and harmless to repeat under the same `id`. */
  apply(operations: readonly Operation[], options?: ApplyOptions): Promise<{ id: string }[]>;

  /** As `apply`, in the caller's transaction. It erases nothing. */
  applyWithin(tx: Database, operations: readonly Exclude<Operation, EraseOperation>[]): Promise<void>;

  /** What an `erase` operation would remove. Changes nothing. */
  erasure(operation: EraseOperation): Promise<Erasure>;

  /** The ids of those items, shown earlier, that have since been erased or that the viewer may no longer see. */
  lost(ids: readonly string[]): Promise<string[]>;

  /** The sentences of those items, shown earlier, that are edges which the viewer may still see. By id. */
  sentences(ids: readonly string[]): Promise<Map<string, string>>;

  /** What the runtime knows for certain: passages with their origin, tasks and files. Repeats add nothing. */
  record(tx: Database, operations: readonly RuntimeOperation[]): Promise<Recorded>;

  /** One fact that the agent was asked to keep. Resolves to the id of its edge. */
  remember(tx: Database, fact: Fact): Promise<string>;

  /** The phenomenon. Changes nothing. */
  view(query: ViewQuery): Promise<View>;

  /** The view that this query gives, as a graph. Changes nothing. */
  picture(query: Omit<ViewQuery, "shown">): Promise<Picture>;

  /** Why an edge is in the view that this query gives. Undefined if it isn't, for whatever reason. */
  why(id: string, query?: Omit<ViewQuery, "shown">): Promise<Explanation | undefined>;

  /** Looks further than `view`, through edges, summaries and passages, and strengthens what it finds. */
  recall(query: RecallQuery): Promise<View>;

  /** Turns the next unread stretch of a conversation into edges, in one model call. */
  sleep(request: SleepRequest): Promise<SleepOutcome>;

  /** What the last sleep made of a conversation. */
  lastSummary(conversation: string): Promise<string | undefined>;

  /** What each of the viewer's sleeps learned and retired, oldest first, a page at a time. */
  sleeps(listing?: SleepListing): Promise<SleepPage>;

  /**
   * A passage, with its neighbours. A ref belongs to its author, so a colleague's needs the `edge` that cites it, or
   * else its id among recall's items if it is a group's. Undefined unless the viewer may read it.
   */
  passage(ref: string, edge?: string): Promise<Neighbourhood | undefined>;

  /** An edge, current or not, with its history and sources. Undefined if its audience excludes the viewer. */
  edge(id: string): Promise<EdgeHistory | undefined>;

  /** All the person's own edges, oldest first, a page at a time. */
  edges(listing?: EdgeListing): Promise<EdgePage>;

  /** The person's own facts about a customer, a project or the like. Changes nothing. */
  dossier(subject: Subject): Promise<Dossier>;

  /** Everything in the person's name, in pieces of text. It holds no transaction between them. */
  export(format?: ExportFormat): AsyncIterable<string>;

  /** An export, or JSON Lines of operations. Checked whole before anything changes, and harmless to repeat. */
  import(file: ImportFile, options?: ImportOptions): Promise<Imported>;
}
