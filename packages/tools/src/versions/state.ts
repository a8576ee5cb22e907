import type { Stats } from "node:fs";

/** What was at a path at one time. */
export interface FileState {
  /** The SHA-256 of its content, if that is kept. */
  readonly version: string;
  readonly bytes: number;
  /** Its permission bits. */
  readonly mode: number;
  /** The content of a link is where it points. */
  readonly isLink?: boolean;
  /** The permissions of the folders on its way, from the top, if a command could remove them with it. */
  readonly folderModes?: readonly number[] | undefined;
}

/** A larger file has no earlier versions, so no task may change it. */
export const MOST_KEPT_BYTES: number = 256 * 1024 * 1024;

const UNKEPT = "unkept-";

export function stateOf(stats: Stats, version: string): FileState {
  const state = { version, bytes: stats.size, mode: stats.mode & 0o777 };
  return stats.isSymbolicLink() ? { ...state, isLink: true } : state;
}

export function unkeptState(stats: Stats): FileState {
  return stateOf(stats, `${UNKEPT}${stats.size}-${stats.mtimeMs}`);
}

export function isKept({ version }: FileState): boolean {
  return !version.startsWith(UNKEPT);
}

export function isSameState(a: FileState | undefined, b: FileState | undefined): boolean {
  return a?.version === b?.version && a?.mode === b?.mode && !a?.isLink === !b?.isLink;
}

/** Differs after any change to the file, even one that sets its time back. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  return `${ino}:${size}:${mtimeMs}:${ctimeMs}`;
}
