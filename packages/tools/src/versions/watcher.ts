import { mkdir } from "node:fs/promises";
import { posix } from "node:path";
import pLimit from "p-limit";
import { explained, ifMissing, ifSystemError, isSystemError } from "../spaces/file-error.ts";
import type { Ledger } from "../spaces/ledger.ts";
import type { Space } from "../spaces/space.ts";
import { SNAPSHOT_LIMITS } from "./snapshot.ts";
import { Watch } from "./watch.ts";

/** A space as a command may have it. */
export interface Mount {
  readonly path: string;
  /** Where it is on the machine. */
  readonly location: string;
  readonly writable: boolean;
  /** Plain paths in it that must be neither changed nor removed. */
  readonly sealed: readonly string[];
  /** Plain paths of folders in it that may be written in, but not moved or removed. All above a sealed path are. */
  readonly anchored: readonly string[];
  /** Why a space that file tools can write is read-only to a command. */
  readonly caveat?: string | undefined;
}

/** Leave for one command to change the task's spaces. */
export interface Guard {
  readonly mounts: readonly Mount[];
  /** Records what has changed. Call it once the command's last process is gone. */
  end(): Promise<void>;
}

const MOST_SEALED = 500;

const TOO_LARGE =
  `is read-only to commands: it is too large to keep for undo (over ${SNAPSHOT_LIMITS.files} files, ` +
  `${SNAPSHOT_LIMITS.bytes / 1024 ** 3} GiB, or ${MOST_SEALED} huge or unreadable files). The file tools can still change it.`;

/** Watches a task's writable spaces for as long as any of its commands runs. */
export class Watcher {
  readonly #ledger: Ledger;
  readonly #watches = new Map<string, Watch>();
  readonly #running = new Set<{ readonly command: string }>();
  readonly #inTurn = pLimit(1);

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  /** Keeps all that the command could destroy. A mounted folder that has gone is left out. */
  async guard(spaces: readonly Space[], command: string, signal: AbortSignal): Promise<Guard> {
    const running = { command };
    const end = (): Promise<void> => this.#inTurn(() => this.#end(running));

    try {
      const mounts = await this.#inTurn(async () => {
        await this.#check();
        this.#running.add(running);
        return this.#mountsOf(spaces, signal);
      });
      return { mounts, end };
    } catch (error) {
      await end();
      throw error;
    }
  }

  /** Records what running commands have changed so far. */
  check(): Promise<void> {
    return this.#inTurn(() => this.#check());
  }

  /** Records what commands changed whose runner died, or lost the task, before it could. */
  async recover(spaces: readonly Space[]): Promise<void> {
    for (const space of spaces.filter(({ writable }) => writable)) {
      const watch = await Watch.left(space, this.#ledger);
      await watch?.end([]).catch(ifGone);
    }
  }

  async #mountsOf(spaces: readonly Space[], signal: AbortSignal): Promise<Mount[]> {
    const mounts: Mount[] = [];
    for (const space of spaces) {
      const mount = await explained(space.path, () => this.#mountOf(space, signal).catch(ifGone));
      if (mount) mounts.push(mount);
    }
    return mounts;
  }

  async #mountOf(space: Space, signal: AbortSignal): Promise<Mount> {
    const readOnly = {
      path: space.path,
      location: await space.folder.root(),
      writable: false,
      sealed: [],
      anchored: [],
    };
    if (!space.writable) return readOnly;

    const watch = this.#watches.get(space.id) ?? (await Watch.begin(space, this.#ledger, signal));
    if (watch) this.#watches.set(space.id, watch);
    if (!watch || watch.unkept.length > MOST_SEALED)
      return { ...readOnly, caveat: `${space.path} ${TOO_LARGE}` };

    const git = await gitRecordsOf(space);
    const sealed = [...watch.unkept, ...git.sealed];
    const anchored = [...new Set([...sealed.flatMap(foldersAbove), ...git.anchored])];
    return { ...readOnly, writable: true, sealed, anchored };
  }

  async #check(): Promise<void> {
    for (const watch of this.#watches.values()) await watch.check(this.#commands()).catch(ifGone);
  }

  async #end(running: { readonly command: string }): Promise<void> {
    if (!this.#running.has(running)) return;

    try {
      if (this.#running.size > 1) return await this.#check();

      for (const [id, watch] of this.#watches) {
        await watch.end(this.#commands()).catch(ifGone);
        this.#watches.delete(id);
      }
    } finally {
      this.#running.delete(running);
    }
  }

  #commands(): string[] {
    return Array.from(this.#running, ({ command }) => command);
  }
}

/** People run git in a mounted repository, outside any sandbox, so its hooks and settings stay as they are. */
async function gitRecordsOf({ kind, folder }: Space): Promise<Pick<Mount, "sealed" | "anchored">> {
  const top = kind === "mount" ? await folder.list("") : [];
  const git = top.find(({ path }) => path === ".git")?.stats;
  if (!git?.isDirectory()) return { sealed: git?.isFile() ? [".git"] : [], anchored: [] };

  // Only what exists can be sealed. Where we can't make it, a command can't either.
  await folder.at(".git/hooks", (location) => mkdir(location)).catch(ifSystemError);

  const records = (await folder.list(".git").catch(ifMissing)) ?? [];
  const named = (pattern: RegExp): string[] =>
    records
      .filter(({ path, stats }) => pattern.test(path) && !stats.isSymbolicLink())
      .map(({ path }) => path);

  // Undo brings back no empty folder, and git knows no repository without `refs`.
  return { sealed: named(/^\.git\/(config|hooks)$/), anchored: [".git", ...named(/^\.git\/refs$/)] };
}

function foldersAbove(plain: string): string[] {
  const parent = posix.dirname(plain);
  return parent === "." ? [] : [...foldersAbove(parent), parent];
}

/** One space that has gone, or whose folder has been closed to us, must not stop commands in the others. */
function ifGone(error: unknown): undefined {
  if (!isSystemError(error) || !["ENODEV", "EACCES"].includes(error.code)) throw error;
  return undefined;
}
