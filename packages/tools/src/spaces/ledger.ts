import type { FileState } from "../versions/state.ts";
import type { Place, Space } from "./space.ts";

/** A state is undefined where there was no file. */
export interface FileChange {
  readonly plain: string;
  readonly before: FileState | undefined;
  readonly after: FileState | undefined;
  /** A command's changes are found by comparing the space before and after it. The rest are known as they are made. */
  readonly by: "write" | "command" | "undo";
  /** Another task's command, or someone outside Retinue, may have made it. */
  readonly isDoubtful?: boolean;
}

/** Where one task's reads and changes are put on record. */
export interface Ledger {
  /** Names the task, in letters and digits. */
  readonly author: string;

  saw(place: Place, version: string): void;
  hasSeen(place: Place, version: string): Promise<boolean>;

  /** Rejects if the task may no longer act here. */
  record(space: Space, changes: readonly FileChange[]): Promise<void>;

  /** A point in the record of everyone's changes, and what has been recorded in a space since it, oldest first. */
  mark(): Promise<number>;
  changesSince(space: Space, mark: number): Promise<FileChange[]>;
}
