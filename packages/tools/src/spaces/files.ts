import { type FileHandle, lstat } from "node:fs/promises";
import { posix } from "node:path";
import { contentOf } from "../content.ts";
import { checkNotExpired } from "../output/expiry.ts";
import { versionOf } from "../versions/history.ts";
import { keepCurrent } from "../versions/keeping.ts";
import { type Content, type Staged, staging } from "../versions/placing.ts";
import { type FileState, isKept, MOST_KEPT_BYTES, unkeptState } from "../versions/state.ts";
import { type Guard, Watcher } from "../versions/watcher.ts";
import { explained, FileError, ifMissing, refusal } from "./file-error.ts";
import type { Ledger } from "./ledger.ts";
import { isInGit, OWN_PATH, type Place, pathOf, type Space } from "./space.ts";

/** A file that is open for as long as it is lent. */
export interface OpenFile {
  /** Its path with no link or `..` in it. */
  readonly path: string;
  readonly bytes: number;
  /** The same for the same content. */
  readonly version: string;
  readonly handle: FileHandle;
}

const UNREAD =
  "was not changed, because you have not read it as it is now: it existed already, or someone has changed it " +
  "since you read it. Read it, and make your change to what is there";

const MOST_NAMESAKES = 1000;

/** One task's door to its spaces. Every write through it is checked, kept and recorded. Its errors are `FileError`s. */
export class Files {
  /** The spaces as they are now, since access can be lost in the middle of a task. */
  readonly spaces: () => Promise<readonly Space[]>;
  readonly #ledger: Ledger;
  readonly #watcher: Watcher;

  constructor(spaces: () => Promise<readonly Space[]>, ledger: Ledger) {
    this.spaces = spaces;
    this.#ledger = ledger;
    this.#watcher = new Watcher(ledger);
  }

  /** Where a path leads, which need not exist. A relative one starts in the person's own space. */
  async locate(path: string): Promise<Place> {
    if (path.includes("\0")) throw new FileError(path, "holds a NUL character, which no path can");

    const whole = posix.resolve(OWN_PATH, path);
    const space = (await this.spaces()).find((one) => `${whole}/`.startsWith(`${one.path}/`));

    return explained(path, async () => {
      if (!space) throw refusal("EXDEV");

      const place = { space, plain: await space.folder.resolve(posix.relative(space.path, whole)) };
      await checkNotExpired(place);
      return place;
    });
  }

  /** Lends a file to `use`. If that succeeds, the task has read this version, and may write over it. */
  async read<T>(path: string, use: (file: OpenFile) => Promise<T>): Promise<T> {
    const place = await this.locate(path);

    return opening(place, async (file) => {
      const outcome = await use(file);
      this.#ledger.saw(place, file.version);
      return outcome;
    });
  }

  /** Whether the task has read a file as it is now. */
  async hasRead(place: Place): Promise<boolean> {
    return opening(place, ({ version }) => this.#ledger.hasSeen(place, version));
  }

  /** Creates a file, or replaces one that the task has read, whole or not at all. Resolves to its path. */
  async write(path: string, content: Content): Promise<string> {
    const place = await this.#writable(path);
    return this.#replace(place, content, (version) => this.#ledger.hasSeen(place, version));
  }

  /** Replaces a file that the task has read with what `change` makes of it. Resolves to its path. */
  async update(path: string, change: (file: OpenFile) => Promise<Content>): Promise<string> {
    const place = await this.#writable(path);

    return opening(place, async (file) => {
      if (!(await this.#ledger.hasSeen(place, file.version))) throw new FileError(file.path, UNREAD);
      return this.#replace(place, await change(file), async (version) => version === file.version);
    });
  }

  /** Replaces nothing: if another file has the name, this one gets a number. Resolves to its path. */
  async add(path: string, content: Content): Promise<string> {
    const { space, plain } = await this.#writable(path);
    const { dir, name, ext } = posix.parse(plain);

    return explained(path, () =>
      staging({ space, plain }, content, async (staged) => {
        const after = await keepCurrent(staged.place);

        return space.history.locked(async () => {
          for (let number = 1; number <= MOST_NAMESAKES; number += 1) {
            const place = { space, plain: number === 1 ? plain : posix.join(dir, `${name}-${number}${ext}`) };
            const taken = await space.folder.at(place.plain, (location) => lstat(location).catch(ifMissing));

            if (!taken) return this.#land(place, staged, undefined, after);
            if (await holds(place, after)) return pathOf(place);
          }
          throw new FileError(path, `is the name of ${MOST_NAMESAKES} other files already. Give it another`);
        });
      }),
    );
  }

  /** For a program that changes files by itself. It must keep to the guard's mounts. */
  async guard(command: string, signal: AbortSignal): Promise<Guard> {
    return this.#watcher.guard(await this.spaces(), command, signal);
  }

  /** Records what was changed under a guard that never ended. */
  async recover(): Promise<void> {
    await this.#watcher.recover(await this.spaces());
  }

  async #writable(path: string): Promise<Place> {
    const place = await this.locate(path);
    const { space, plain } = place;

    if (!space.writable)
      throw new FileError(
        path,
        `can't be changed, because ${space.path} is read-only. Write to a relative path instead`,
      );
    if (space.kind === "mount" && isInGit(plain))
      throw new FileError(path, "is git's own. Only git may change it");
    return place;
  }

  async #replace(
    place: Place,
    content: Content,
    isRead: (version: string) => Promise<boolean>,
  ): Promise<string> {
    const path = pathOf(place);
    await this.#watcher.check();

    return explained(path, () =>
      staging(place, content, async (staged) => {
        const after = await keepCurrent(staged.place);

        return place.space.history.locked(async () => {
          const before = await keepCurrent(place, { flush: true });

          // This is also what makes a write safe to repeat after a crash.
          if (before && before.version === after?.version) {
            this.#ledger.saw(place, before.version);
            return path;
          }

          if (before) await checkReplaceable(path, before, isRead);
          return this.#land(place, staged, before, after);
        });
      }),
    );
  }

  /** The record comes first: it checks the lease, and no change can then be made that is not on it. */
  async #land(place: Place, staged: Staged, before?: FileState, after?: FileState): Promise<string> {
    await this.#ledger.record(place.space, [{ plain: place.plain, before, after, by: "write" }]);
    await staged.land(place.plain);
    return pathOf(place);
  }
}

async function checkReplaceable(
  path: string,
  current: FileState,
  isRead: (version: string) => Promise<boolean>,
): Promise<void> {
  if (!isKept(current)) throw new FileError(path, "is too large to keep for undo, so it can't be replaced");
  if ((current.mode & 0o222) === 0)
    throw new FileError(path, "was not changed, because it is marked read-only");
  if (!(await isRead(current.version))) throw new FileError(path, UNREAD);
}

async function holds(place: Place, state: FileState | undefined): Promise<boolean> {
  return opening(place, async ({ version }) => version === state?.version).catch((error) => {
    if (!(error instanceof FileError)) throw error;
    return false;
  });
}

/** The version is taken before `use` reads, so a change in between can only make a later write be refused. */
function opening<T>(place: Place, use: (file: OpenFile) => Promise<T>): Promise<T> {
  const path = pathOf(place);

  return explained(path, async () => {
    const handle = await place.space.folder.open(place.plain);
    try {
      const stats = await handle.stat();
      const version =
        stats.size > MOST_KEPT_BYTES ? unkeptState(stats).version : await versionOf(contentOf(handle));
      return await use({ path, bytes: stats.size, version, handle });
    } finally {
      await handle.close();
    }
  });
}
