import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isHeldAsRestored } from "@retinue/harness/internal";
import { parseJson } from "@retinue/models/internal";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { backupFolder } from "../folders.ts";
import type { Settings } from "../settings/settings.ts";
import { BackupError } from "./backup-error.ts";
import { inTurn } from "./disk.ts";
import { asFailure, backUp, type MadeBackup, make, snapshotsFor } from "./making.ts";
import { type Backup, backupsIn } from "./shelf.ts";

/** A data folder's backups. They hold everyone's private data, so no route leads here. */
export interface Backups {
  readonly folder: string;

  /** Oldest first. */
  list(): Promise<Backup[]>;
  /** Works whether or not Retinue is running. Rejects with a `BackupError`. */
  make(signal?: AbortSignal): Promise<MadeBackup>;

  /** By the clock and the backup folder. It opens no database. */
  isDue(): Promise<boolean>;
  /**
   * Of several processes that call it together, one makes the backup, and the rest resolve to undefined. A Retinue
   * that was restored makes none until it is resumed.
   */
  makeIfDue(signal?: AbortSignal): Promise<MadeBackup | undefined>;

  /** Why the schedule last failed, unless it has made a backup since. */
  fault(): Promise<Fault | undefined>;
  /** The next try is put off for an hour. */
  noteFault(reason: string): Promise<void>;
}

const fault = z.object({ at: z.coerce.date(), reason: z.string() });

type Fault = z.output<typeof fault>;

const HOUR_MS = 3_600_000;

export function backupsOf(settings: Settings): Backups {
  const { home, backupHours } = settings;
  const folder = backupFolder(settings);
  const faultFile = join(home, "backup-fault.json");

  const list = (): Promise<Backup[]> =>
    backupsIn(folder).catch(({ code }: NodeJS.ErrnoException) => {
      throw new BackupError(`The folder ${folder} can't be read (${code}).`);
    });

  /** A backup from the future, after a clock was wrong, must not stop the schedule until then. */
  async function lastScheduled(): Promise<number> {
    const past = (await list()).filter(
      ({ occasion, takenAt }) => occasion === "scheduled" && takenAt <= new Date(),
    );
    return past.at(-1)?.takenAt.getTime() ?? 0;
  }

  async function lastFault(): Promise<Fault | undefined> {
    return fault.safeParse(parseJson(await readFile(faultFile, "utf8").catch(() => ""))).data;
  }

  // Periods are counted from midnight UTC, so the time of day doesn't drift.
  async function isDue(): Promise<boolean> {
    const sinceFault = Date.now() - ((await lastFault())?.at.getTime() ?? 0);
    if (backupHours === 0 || Math.abs(sinceFault) < HOUR_MS) return false;

    const periodOf = (ms: number): number => Math.floor(ms / (backupHours * HOUR_MS));
    return periodOf(Date.now()) > periodOf(await lastScheduled());
  }

  async function makeScheduled(signal: AbortSignal | undefined): Promise<MadeBackup | undefined> {
    if (!(await isDue())) return undefined;

    // A trial restore may have the original's backup folder, where its stale backups would replace the real ones.
    const lendSnapshot = snapshotsFor(settings, signal);
    const isHeld = await lendSnapshot(({ db }) => isHeldAsRestored(db));
    return isHeld ? undefined : make(settings, "scheduled", { signal });
  }

  return {
    folder,
    list,
    isDue,
    make: (signal) => backUp(settings, "manual", { signal }),
    makeIfDue: (signal) => inTurn(home, () => makeScheduled(signal), signal).catch(asFailure),

    async fault() {
      const last = await lastFault();
      return last && last.at.getTime() >= (await lastScheduled()) ? last : undefined;
    },

    noteFault: (reason) =>
      writeFileAtomic(faultFile, `${JSON.stringify({ at: new Date(), reason })}\n`, { mode: 0o600 }),
  };
}
