import { lstat, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { ifMissing, ifOutOfReach } from "../spaces/file-error.ts";
import type { Ledger } from "../spaces/ledger.ts";
import type { Space } from "../spaces/space.ts";
import { type Circumstances, changesBetween } from "./attribution.ts";
import type { History } from "./history.ts";
import { hasIndex, type Snapshot, snapshotAfter, snapshotWithinLimits } from "./snapshot.ts";
import { type FileState, isKept } from "./state.ts";

interface Baseline {
  readonly files: Snapshot;
  readonly mark: number;
  readonly at: number;
  readonly isCrowded: boolean;
}

type Stored = Omit<Baseline, "files"> & { readonly files: [string, FileState][] };

const WATCHES = "watches";
const BRIEF_MS = 5000;

/** Longer than any command may run. An older watch is that of a task which was erased, or has yet to run again. */
const ABANDONED_MS = 5 * 3_600_000;

/** How one space stood before a task's commands. It is on disk until it ends, so a crash loses no earlier version. */
export class Watch {
  readonly #space: Space;
  readonly #ledger: Ledger;
  #baseline: Baseline;

  /** Undefined if the space is too large to keep. */
  static async begin(space: Space, ledger: Ledger, signal: AbortSignal): Promise<Watch | undefined> {
    // The first snapshot copies everything, and must not keep an upload or another task's write waiting.
    if (!(await hasIndex(space)) && !(await snapshotWithinLimits(space, signal))) return undefined;

    return space.history.locked(async () => {
      const files = await snapshotWithinLimits(space, signal);
      return files && new Watch(space, ledger, await saveBaseline(space, ledger, files));
    }, signal);
  }

  /** One that an earlier runner of the task never ended. Anyone may have changed the space since. */
  static async left(space: Space, ledger: Ledger): Promise<Watch | undefined> {
    const text = await readFile(locationOf(space, ledger), "utf8").catch(ifMissing);
    if (text === undefined) return undefined;

    const { files, mark, at }: Stored = JSON.parse(text);
    return new Watch(space, ledger, { files: new Map(files), mark, at, isCrowded: true });
  }

  private constructor(space: Space, ledger: Ledger, baseline: Baseline) {
    this.#space = space;
    this.#ledger = ledger;
    this.#baseline = baseline;
  }

  /** The files that could not be brought back. */
  get unkept(): string[] {
    return [...this.#baseline.files].filter(([, state]) => !isKept(state)).map(([plain]) => plain);
  }

  /** Records what has changed, and goes on watching from here. */
  check(commands: readonly string[]): Promise<void> {
    return this.#space.history.locked(async () => {
      this.#baseline = await saveBaseline(this.#space, this.#ledger, await this.#record(commands));
    });
  }

  end(commands: readonly string[]): Promise<void> {
    return this.#space.history.locked(async () => {
      await this.#record(commands);
      await rm(locationOf(this.#space, this.#ledger), { force: true });
    });
  }

  async #record(commands: readonly string[]): Promise<Snapshot> {
    const { files, mark } = this.#baseline;
    const doubt = await this.#doubt();
    const now = await snapshotAfter(this.#space, files);
    const recorded = await this.#ledger.changesSince(this.#space, mark);
    const unseen = recorded.map(({ plain }) => plain).filter((plain) => !files.has(plain) && !now.has(plain));
    const vanished = await missingOf(this.#space, unseen);

    const changes = changesBetween(files, now, { recorded, vanished, commands, doubt });
    await this.#ledger.record(this.#space, changes);
    return now;
  }

  /** People work in a mounted folder themselves, and may well save a file while its tests run. */
  async #doubt(): Promise<Circumstances["doubt"]> {
    const { at, isCrowded } = this.#baseline;
    if (this.#space.kind === "mount") return Date.now() - at > BRIEF_MS ? "all" : "unless-named";

    return isCrowded || (await isWatchedByOthers(this.#space, this.#ledger)) ? "unless-named" : "none";
  }
}

/** What a command that is running, or whose runner has died, may have written over. */
export async function watchedVersions(history: History): Promise<string[]> {
  const folder = join(history.location, WATCHES);
  const names = ((await readdir(folder).catch(ifMissing)) ?? []).filter((name) => name.endsWith(".json"));
  const versions: string[] = [];

  for (const name of names) {
    const text = await readFile(join(folder, name), "utf8").catch(ifMissing);
    const { files }: Pick<Stored, "files"> = text === undefined ? { files: [] } : JSON.parse(text);
    for (const [, { version }] of files) versions.push(version);
  }
  return versions;
}

/** A file that a snapshot lacks may only be in a folder that no snapshot enters. */
async function missingOf({ folder }: Space, paths: readonly string[]): Promise<string[]> {
  const missing: string[] = [];
  for (const plain of paths) {
    const stats = await folder.at(plain, (location) => lstat(location)).catch(ifOutOfReach);
    if (!stats) missing.push(plain);
  }
  return missing;
}

async function saveBaseline(space: Space, ledger: Ledger, files: Snapshot): Promise<Baseline> {
  const baseline = {
    files,
    mark: await ledger.mark(),
    at: Date.now(),
    isCrowded: await isWatchedByOthers(space, ledger),
  };
  const stored: Stored = { ...baseline, files: [...files] };

  await writeFileAtomic(locationOf(space, ledger), JSON.stringify(stored));
  return baseline;
}

async function isWatchedByOthers({ history }: Space, { author }: Ledger): Promise<boolean> {
  const folder = await history.folder(WATCHES);
  const others = (await readdir(folder)).filter(
    (name) => name.endsWith(".json") && name !== `${author}.json`,
  );
  const saved = await Promise.all(others.map((name) => lstat(join(folder, name))));

  return saved.some(({ mtimeMs }) => Date.now() - mtimeMs < ABANDONED_MS);
}

function locationOf({ history }: Space, { author }: Ledger): string {
  return join(history.location, WATCHES, `${author}.json`);
}
