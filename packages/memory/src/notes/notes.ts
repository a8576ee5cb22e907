import type { Database } from "@retinue/store";
import type { Paged } from "../paging.ts";

/**
 * The notes that one viewer can see. A note's address is its path if it is private, and otherwise its path with
 * `@group:NAME` or `@organisation` after it. The changes made here are the person's own acts.
 */
export interface Notes extends NoteChanges {
  /** Archived or not. Undefined if there is none, or its audience excludes the viewer. */
  read(address: string): Promise<Note | undefined>;

  /** Where a note with this address is or would be. It says nothing of whether there is one. */
  locate(address: string): Promise<Pick<NoteOutline, "path" | "audience">>;

  /** In the order of the tree, across the viewer's audiences. The cursor is an address. */
  list(query?: NoteListing): Promise<Paged<NoteOutline & { readonly start?: string }>>;

  /** The lines of live notes that hold a pattern, in the order of the tree. A page may be short and have a `next`. */
  grep(query: NoteGrep): Promise<Paged<NoteLine>>;

  /** Oldest first, and empty where `read` finds nothing. The cursor is an entry's id. */
  history(address: string, paging?: Paging): Promise<Paged<NoteEntry>>;

  /** Every version in the person's name, oldest first, even in a group that they have left. */
  ownVersions(): AsyncIterable<NoteEntry>;

  /** The person's changes, in the caller's transaction. */
  byPerson(tx: Database): NoteChanges;

  /** The agent's changes, in the caller's transaction. A refusal writes nothing, so the transaction can go on. */
  byAgent(tx: Database, occasion: Occasion): NoteChanges;
}

/** Each is harmless to repeat. With `over`, it is a conflict if that is no longer the current version. */
export interface NoteChanges {
  write(draft: NoteDraft): Promise<NoteWriting>;
  /** Adds a dated entry to a note's decisions, whatever its version, and starts the note if there is none. */
  decide(decision: Decision): Promise<Note>;
  confirm(address: string, over?: string): Promise<Note>;
  archive(address: string, over?: string): Promise<Note>;
  restore(address: string, over?: string): Promise<Note>;
  subscribe(address: string, over?: string): Promise<Note>;
  unsubscribe(address: string, over?: string): Promise<Note>;
}

/** What the runtime knows of the moment at which an agent acts. None of it may come from a model's arguments. */
export interface Occasion {
  /** Refs of the passages that the agent is answering. */
  readonly sources: readonly string[];
  /** The `in` of further passages that it works from, such as a task's instructions. */
  readonly sourcesIn?: string;
  /** Ids of the items that it has been shown in full. They stand in for `over`. */
  readonly seen: readonly string[];
  /** Whether a change with these words in it is the person's own wish. */
  isAskedFor(words: string): boolean;
}

export interface NoteDraft {
  readonly address: string;
  /** Markdown. */
  readonly text: string;
  /** Node refs. If left out, those of the version before stay. */
  readonly about?: readonly string[];
  /** The version that this replaces. Only a new note needs none. */
  readonly over?: string;
  /** Writes a new note though others look like it. */
  readonly anyway?: boolean;
}

export interface Decision {
  /** A topic's address, or a task's ref. */
  readonly on: { readonly address: string } | { readonly task: string };
  readonly text: string;
  readonly why: string;
  /** The zone in which it is dated. */
  readonly timezone: string;
}

export type NoteWriting =
  /** `unchanged` if this very write had been made already. */
  | { readonly kind: "written" | "unchanged"; readonly note: Note }
  /** Nothing was written. */
  | { readonly kind: "held-back"; readonly lookalikes: readonly Note[] };

export interface NoteOutline {
  readonly address: string;
  readonly path: string;
  /** `private`, `group:NAME` or `organisation`. */
  readonly audience: string;
  /** The id of its current version, which is also its id as an item of a view. */
  readonly version: string;
  readonly about: readonly string[];
  readonly author: string;
  /** What the viewer calls the author, if that is someone else. */
  readonly colleague?: string;
  /** `agent` if an agent wrote it unasked, and no person has confirmed it. */
  readonly origin: "person" | "agent";
  readonly writtenAt: Date;
  /** When it was last written or confirmed. */
  readonly checkedAt: Date;
  readonly stale: boolean;
  readonly archived: boolean;
  readonly subscribed: boolean;
}

export interface Note extends NoteOutline {
  readonly text: string;
  /** The next parts of the paths below it, in its own audience. */
  readonly children: readonly string[];
  readonly moreChildren: boolean;
  /** The addresses of the visible notes that link to it. Left out where it is shown among others. */
  readonly backlinks?: readonly string[];
}

/** One thing that was done to a note. Only a version, whose kind is `written`, has a text. */
export interface NoteEntry {
  readonly id: string;
  readonly address: string;
  readonly kind: "written" | "confirmed" | "archived" | "restored";
  readonly text?: string;
  readonly about: readonly string[];
  readonly author: string;
  /** The agent that did it in the author's name. */
  readonly agent?: string;
  /** Refs of the passages behind it that this viewer may read. */
  readonly sources: readonly string[];
  readonly recordedAt: Date;
}

export interface Paging {
  readonly limit?: number;
  /** `next` of the page before. */
  readonly after?: string;
}

export interface NoteListing extends Paging {
  /** A path. The note at it is listed too. */
  readonly under?: string;
  readonly audience?: string;
  /** A node's ref. */
  readonly about?: string;
  /** Lists archived notes as well. */
  readonly archived?: boolean;
  /** Lists only the viewer's subscriptions. */
  readonly subscribed?: boolean;
  /** Gives each note's first so many characters, as its `start`. */
  readonly start?: number;
}

export interface NoteGrep extends Paging, Pick<NoteListing, "under" | "audience"> {
  /** Case is ignored unless it has a capital letter. */
  readonly pattern: string;
  /** Takes the pattern as a regular expression, in RE2's syntax. */
  readonly regex?: boolean;
}

export interface NoteLine {
  readonly address: string;
  /** From 1. */
  readonly line: number;
  /** Of a long line, the stretch around the match. */
  readonly text: string;
}
