import type { Database } from "@retinue/store";
import type { Viewer } from "../memory.ts";

/** What stands where erased words stood. */
export const ERASED = "[erased]";

/** What one erasure removes. */
export interface Erasure {
  /** `shared` ones go for everyone who had them. */
  readonly edges: readonly { readonly id: string; readonly text: string; readonly shared: boolean }[];
  /** The addresses of the notes that lose a version, or all of theirs. */
  readonly notes: readonly string[];
  readonly passages: number;
  readonly summaries: number;
  /** What the keeper blanks, in whole or in part. */
  readonly messages: number;
  readonly tasks: number;
}

/** Whatever keeps copies of what memory holds or has shown, such as a conversation's logs. */
export interface Keeper {
  /** Called first in an erasure's transaction. No more copies may be made for this viewer until that ends. */
  hold(tx: Database, viewer: Viewer): Promise<Copies>;
}

export interface Copies {
  /** Whether it keeps a conversation or a task of this ref, of which memory may hold nothing. */
  knows(container: string): Promise<boolean>;

  /** The containers that go with these containers and passages, as a task does with the request for it. */
  begunBy(refs: readonly string[]): Promise<string[]>;

  /** What these passages were made from, which may be longer, or hold a secret that memory never stored. */
  wordsOf(passages: readonly string[]): Promise<string[]>;

  blank(erased: Erased): Promise<Pick<Erasure, "messages" | "tasks">>;
}

export interface Erased {
  /** The ids that views and recall gave them. A passage's is its ref. */
  readonly items: ReadonlySet<string>;
  /** Those of them that other people could be shown. */
  readonly shared: ReadonlySet<string>;
  /** The containers that go whole. */
  readonly containers: ReadonlySet<string>;
  readonly isEverything: boolean;
  /** When the first of it was recorded. Nothing older can have come from it. */
  readonly since: Date;
  /** The text, less each sentence that repeats an erased one. */
  withoutEchoes(text: string): string;
}
