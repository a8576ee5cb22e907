import { createHash, randomUUID } from "node:crypto";
import { lstat, mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { contentAt } from "../content.ts";
import { whileLocked } from "../file-lock.ts";
import { ifMissing } from "../spaces/file-error.ts";
import { type FileState, isKept } from "./state.ts";

type Content = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The contents that a space's files have had, each stored once under its digest, out of every task's reach. */
export class History {
  readonly location: string;

  constructor(location: string) {
    this.location = location;
  }

  /** Resolves to the content's version. */
  async keep(content: Content, { flush = false } = {}): Promise<string> {
    const hash = createHash("sha256");
    const staged = join(await this.folder("staged"), randomUUID());

    async function* hashed(): AsyncGenerator<Uint8Array> {
      for await (const piece of content) {
        hash.update(piece);
        yield piece;
      }
    }

    try {
      await writeFile(staged, hashed(), { flush });
      const version = hash.digest("hex");
      await mkdir(dirname(this.locationOf(version)), { recursive: true });
      await rename(staged, this.locationOf(version));
      return version;
    } catch (error) {
      await rm(staged, { force: true });
      throw error;
    }
  }

  /** For content that can't have been pruned: it was just kept, or was found under the lock that is still held. */
  read(version: string): Readable {
    return Readable.from(contentAt(this.locationOf(version)));
  }

  /** Undefined if it has been pruned. */
  async open(version: string): Promise<Readable | undefined> {
    return (await open(this.locationOf(version)).catch(ifMissing))?.createReadStream();
  }

  /** Whether a state's content was kept once, and has been pruned since. */
  async hasPruned(state: FileState | undefined): Promise<boolean> {
    if (!state || !isKept(state)) return false;
    return (await lstat(this.locationOf(state.version)).catch(ifMissing)) === undefined;
  }

  async versions(): Promise<string[]> {
    const contents = join(this.location, "contents");
    const versions: string[] = [];

    for (const start of (await readdir(contents).catch(ifMissing)) ?? []) {
      for (const rest of (await readdir(join(contents, start)).catch(ifMissing)) ?? [])
        versions.push(start + rest);
    }
    return versions;
  }

  /** Runs `work` while nobody else, in any process, changes the space through Retinue or looks it over. */
  locked<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return whileLocked(join(this.location, "lock"), work, signal);
  }

  /** Makes a folder of the history's own. */
  async folder(name = ""): Promise<string> {
    await mkdir(join(this.location, name), { recursive: true, mode: 0o700 });
    return join(this.location, name);
  }

  locationOf(version: string): string {
    return join(this.location, "contents", version.slice(0, 2), version.slice(2));
  }
}

/** The version that `keep` would give it. */
export async function versionOf(content: Content): Promise<string> {
  const hash = createHash("sha256");
  for await (const piece of content) hash.update(piece);
  return hash.digest("hex");
}
