import { readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import pLimit from "p-limit";
import writeFileAtomic from "write-file-atomic";
import { ifMissing, isOutOfReach } from "../spaces/file-error.ts";
import type { FolderEntry } from "../spaces/folder.ts";
import type { Space } from "../spaces/space.ts";
import { walk } from "../spaces/walk.ts";
import type { History } from "./history.ts";
import { keepCurrent } from "./keeping.ts";
import { type FileState, MOST_KEPT_BYTES, stampOf, unkeptState } from "./state.ts";

/** Every file of a space at one time, by its plain path. */
export type Snapshot = ReadonlyMap<string, FileState>;

/** The most that is kept of a space, so that a command may change it. */
export const SNAPSHOT_LIMITS = { files: 100_000, bytes: 10 * 1024 ** 3 } as const;

/** Some file systems give times to two seconds, so a file that is newer may change again and look the same. */
const SETTLED_MS = 2000;

/** The system has four threads for files, and chat needs some. */
const AT_ONCE = 3;

const UNREAD = Symbol("unread");

interface Listed extends FolderEntry {
  readonly folderModes: FileState["folderModes"];
}

/** The state that each file had when it last had this stamp. It saves reading what has not changed. */
type Index = Map<string, { readonly stamp: string; readonly state: FileState }>;

/** Keeps all that a space holds now. Undefined, with nothing read, if that is past the limits. */
export async function snapshotWithinLimits(space: Space, signal: AbortSignal): Promise<Snapshot | undefined> {
  const files: Listed[] = [];
  let bytes = 0;

  for await (const file of filesIn(space, signal)) {
    files.push(file);
    bytes += keptBytes(file);
    if (files.length > SNAPSHOT_LIMITS.files || bytes > SNAPSHOT_LIMITS.bytes) return undefined;
  }
  return snapshotOf(space, files, signal);
}

/** All that is left of an earlier snapshot, and as many new files as the limits allow, however many there are. */
export async function snapshotAfter(space: Space, earlier: Snapshot): Promise<Snapshot> {
  const files: Listed[] = [];
  let room: number = SNAPSHOT_LIMITS.files;

  for await (const file of filesIn(space)) {
    if (!earlier.has(file.path)) room -= 1;
    if (earlier.has(file.path) || room >= 0) files.push(file);
  }
  return snapshotOf(space, files);
}

export async function hasIndex(space: Space): Promise<boolean> {
  return (await stat(await indexOf(space.history)).catch(ifMissing)) !== undefined;
}

/** The next snapshot takes these to be kept still, and doesn't read their files again. */
export async function indexedVersions(history: History): Promise<string[]> {
  return [...(await readIndex(history)).values()].map(({ state }) => state.version);
}

async function indexOf(history: History): Promise<string> {
  return join(await history.folder(), "index.json");
}

async function readIndex(history: History): Promise<Index> {
  return new Map(JSON.parse((await readFile(await indexOf(history), "utf8").catch(ifMissing)) ?? "[]"));
}

async function* filesIn(space: Space, signal?: AbortSignal): AsyncGenerator<Listed> {
  const modesTo = new Map<string, number[]>();

  for await (const { path, stats } of walk([{ space, plain: "" }], () => true, signal)) {
    const folderModes = modesTo.get(posix.dirname(path));

    if (stats.isDirectory()) modesTo.set(path, [...(folderModes ?? []), stats.mode & 0o7777]);
    else if (stats.isFile() || stats.isSymbolicLink()) yield { path, stats, folderModes };
  }
}

async function snapshotOf(space: Space, files: readonly Listed[], signal?: AbortSignal): Promise<Snapshot> {
  const known = await readIndex(space.history);
  const settledBefore = Date.now() - SETTLED_MS;
  const snapshot = new Map<string, FileState>();
  const index: Index = new Map();
  const changed: Listed[] = [];

  for (const file of files) {
    const entry = known.get(file.path);
    if (entry?.stamp !== stampOf(file.stats)) changed.push(file);
    else {
      snapshot.set(file.path, { ...entry.state, folderModes: file.folderModes });
      index.set(file.path, entry);
    }
  }

  let room = SNAPSHOT_LIMITS.bytes;
  await pLimit(AT_ONCE).map(changed, async (file) => {
    signal?.throwIfAborted();
    const { path, stats, folderModes } = file;
    room -= keptBytes(file);

    const kept = room < 0 ? UNREAD : await keepCurrent({ space, plain: path }).catch(unreadIfOutOfReach);
    // A running command has removed it since it was listed.
    if (!kept) return;

    snapshot.set(path, kept === UNREAD ? unkeptState(stats) : { ...kept, folderModes });
    if (kept !== UNREAD && stats.ctimeMs < settledBefore)
      index.set(path, { stamp: stampOf(stats), state: kept });
  });

  if (changed.length > 0 || index.size !== known.size)
    await writeFileAtomic(await indexOf(space.history), JSON.stringify([...index]));
  return snapshot;
}

function keptBytes({ stats }: FolderEntry): number {
  return stats.size > MOST_KEPT_BYTES ? 0 : stats.size;
}

function unreadIfOutOfReach(error: unknown): typeof UNREAD {
  if (!isOutOfReach(error)) throw error;
  return UNREAD;
}
