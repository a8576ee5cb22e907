import type { Stats } from "node:fs";
import { type FileHandle, lstat, mkdir, open, readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ToolError } from "./tool.ts";

export interface SpaceEntry {
  readonly path: string;
  readonly kind: "file" | "folder" | "link";
  readonly bytes: number;
}

const EXPLANATIONS: Readonly<Record<string, string>> = {
  ENOENT: "does not exist",
  ENOTDIR: "goes through a file as if it were a folder",
  EEXIST: "goes through a file as if it were a folder",
  EISDIR: "is a folder, not a file",
  EACCES: "can't be used: permission is denied",
  ELOOP: "is a link that leads round in a circle",
  ENAMETOOLONG: "is too long a name",
  ENOSPC: "can't be written: the disk is full",
};

/** A folder that no path leaves, by `..` or by a link. Its errors never say where on the machine it is. */
export class Space {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Does nothing if it exists. Any use of the space does this too. */
  async create(): Promise<void> {
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });
  }

  /** Opens a file for reading. The caller closes it. */
  open(path: string): Promise<FileHandle> {
    return this.#within(path, async (target) => {
      const found = await stat(target);
      if (found.isDirectory()) throw new ToolError(`${quoted(path)} ${EXPLANATIONS.EISDIR}.`);
      if (!found.isFile()) throw new ToolError(`${quoted(path)} is not an ordinary file.`);
      return open(target);
    });
  }

  /** Replaces the file whole or not at all. Resolves, once it is on disk, to its plain path in the space. */
  write(path: string, content: string): Promise<string> {
    return this.#within(path, async (target, root) => {
      // The temporary file goes beside the target, and beside the root would be outside.
      if (target === root) throw new ToolError(`${quoted(path)} ${EXPLANATIONS.EISDIR}.`);

      await mkdir(dirname(target), { recursive: true });
      await writeFileAtomic(target, content);
      return pathIn(root, target);
    });
  }

  /** What lies directly in a folder, by name. Links are listed and not followed. */
  list(path: string): Promise<SpaceEntry[]> {
    return this.#within(path, async (target, root) => {
      const entries: SpaceEntry[] = [];
      for (const name of (await readdir(target)).sort()) {
        const found = await lstat(join(target, name)).catch(ifMissing);
        if (!found) continue;
        entries.push({ path: pathIn(root, join(target, name)), kind: kindOf(found), bytes: found.size });
      }
      return entries;
    });
  }

  async #within<T>(path: string, use: (target: string, root: string) => Promise<T>): Promise<T> {
    if (path.includes("\0")) throw new ToolError("A path can't hold a NUL character.");

    try {
      await this.create();
      const root = await realpath(this.#folder);

      // Checked before any look at the disk too, so that errors tell nothing of what exists outside.
      const named = resolve(root, path);
      const target = contains(root, named) ? await followLinks(named) : undefined;
      if (target !== undefined && contains(root, target)) return await use(target, root);

      throw new ToolError(
        `${quoted(path)} leads outside your space. Call again with a relative path: no "/" at its start, and no "..".`,
      );
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === undefined) throw error;
      throw new ToolError(`${quoted(path)} ${EXPLANATIONS[code] ?? `can't be used (${code})`}.`);
    }
  }
}

/** Where a path really is, even if its last parts don't exist yet. Undefined for a link to nowhere. */
async function followLinks(path: string): Promise<string | undefined> {
  const real = await realpath(path).catch(ifMissing);
  if (real !== undefined) return real;
  if (await lstat(path).catch(ifMissing)) return undefined;

  const parent = await followLinks(dirname(path));
  return parent && join(parent, basename(path));
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
  return undefined;
}

function contains(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

function pathIn(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, "/");
}

function kindOf(found: Stats): SpaceEntry["kind"] {
  if (found.isSymbolicLink()) return "link";
  return found.isDirectory() ? "folder" : "file";
}

function quoted(path: string): string {
  return JSON.stringify(path);
}
