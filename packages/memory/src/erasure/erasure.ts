import type { Database } from "@retinue/store";
import type { Viewer } from "../viewer.ts";

/** What stands where erased words stood. */
export const ERASED = "[erased]";

/** What one erasure removes. */
export interface Erasure {
  readonly edges: readonly ErasedEdge[];
  /** The addresses of the notes that lose a version, or all of theirs. */
  readonly notes: readonly string[];
  readonly passages: number;
  readonly summaries: number;
  /** What the keeper blanks, in whole or in part. */
  readonly messages: number;
  readonly tasks: number;
}

interface ErasedEdge {
  readonly id: string;
  readonly text: string;
  /** It goes for everyone who had it. */
  readonly shared: boolean;
  /** Retinue recorded it itself, and no one stated it. */
  readonly certain: boolean;
}

/** Whatever keeps copies of what memory holds or has shown, such as a conversation's logs. */
export interface Keeper {
  /** Called first in an erasure's transaction. No more copies may be made for this viewer until that ends. */
  hold(tx: Database, viewer: Viewer): Promise<Copies>;
}

export interface Copies {
  /** Whether it keeps a conversation, a task or a message of this ref, of which memory may hold nothing. */
  knows(ref: string): Promise<boolean>;

  /** What came of these containers and passages. */
  sequelOf(refs: readonly string[]): Promise<Sequel>;

  /** The words in which each container that stays was asked for. */
  requestsBeside(refs: readonly string[]): Promise<ReadonlyMap<string, string>>;

  blank(erased: Erased): Promise<Pick<Erasure, "messages" | "tasks">>;

  /** Called once the erasure has committed, and never for a rehearsal. */
  onCommitted?(): void;
}

export interface Sequel {
  /** Those that go whole, as a task does with the request for it. */
  readonly containers: readonly string[];
  /** Refs of the agent's answers, which retell in words of their own, and of whatever else goes with them. */
  readonly passages: readonly string[];
  /** What the named passages were made from, which may be longer, or hold a secret that memory never stored. */
  readonly words: readonly string[];
  /** When the first of it was said. */
  readonly since?: Date | undefined;
}

export interface Erased {
  /** The ids that views and recall gave them. A passage's is its ref. */
  readonly items: ReadonlySet<string>;
  /** The ids by which other people could have been shown any of them. */
  readonly shared: ReadonlySet<string>;
  /** The containers that go whole. */
  readonly containers: ReadonlySet<string>;
  readonly isEverything: boolean;
  /** When the first of it was recorded. Nothing older can have come from it. */
  readonly since: Date;
  /** The text, less each sentence that repeats an erased one. In a container, what its own request said is no echo. */
  withoutEchoes(text: string, container?: string): string;
}

export const nobodyKeepsCopies: Keeper = {
  hold: async () => ({
    knows: async () => false,
    sequelOf: async () => ({ containers: [], passages: [], words: [] }),
    requestsBeside: async () => new Map(),
    blank: async () => ({ messages: 0, tasks: 0 }),
  }),
};
