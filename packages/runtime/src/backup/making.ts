import { existsSync } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Snapshot, type SnapshotSource, snapshotsAt } from "@retinue/store/internal";
import { sealingKeyId } from "@retinue/workplace/internal";
import { MARKER } from "../edition.ts";
import { backupFolder, locationOf } from "../folders.ts";
import { readSettingsFile } from "../settings/file.ts";
import type { Settings } from "../settings/settings.ts";
import { version } from "../version.ts";
import { type Contents, readArchive } from "./archive-reader.ts";
import { type ArchiveWriter, writeArchive } from "./archive-writer.ts";
import { BackupError, reasonOf } from "./backup-error.ts";
import { PRIVATE_SETTINGS, SETTINGS } from "./coverage.ts";
import { inTurn, syncFolder } from "./disk.ts";
import { FILES, FORMAT, MANIFEST, type Manifest, pieceName, REMARKS } from "./format.ts";
import { packFiles } from "./packing-files.ts";
import { Remarks } from "./remarks.ts";
import { roomIn } from "./room.ts";
import { type Backup, backupName, DRAFT, type Occasion, prune, removeDrafts } from "./shelf.ts";

export type MadeBackup = Backup & Contents;

export interface Making {
  readonly signal?: AbortSignal | undefined;
  /** For a process that is opening the database. */
  readonly snapshots?: SnapshotSource | undefined;
}

const PIECE_CHARACTERS = 1024 * 1024;

/** Works beside a running Retinue. Rejects with a `BackupError`, and then leaves nothing behind. */
export function backUp(settings: Settings, occasion: Occasion, making: Making = {}): Promise<MadeBackup> {
  return inTurn(settings.home, () => make(settings, occasion, making), making.signal).catch(asFailure);
}

export function asFailure(error: unknown): never {
  throw new BackupError(`No backup was made. ${reasonOf(error)}`);
}

/** The caller must have its turn. */
export async function make(settings: Settings, occasion: Occasion, making: Making): Promise<MadeBackup> {
  const folder = backupFolder(settings);
  const takenAt = new Date();
  const draft = join(folder, backupName(takenAt, occasion) + DRAFT);

  await prepare(folder);
  try {
    const { hasLosses: isPartial } = await write(settings, draft, takenAt, making);
    const contents = await readArchive(draft, { signal: making.signal });
    const file = join(folder, backupName(takenAt, occasion, isPartial));
    const made = { file, occasion, takenAt, isPartial, bytes: (await stat(draft)).size, ...contents };

    await rename(draft, file);
    await syncFolder(folder);
    await prune(folder, made, settings.backupsKept);
    return made;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Of the embedded database each is a copy, which takes room in the data folder. */
export function snapshotsFor(settings: Settings, signal: AbortSignal | undefined): SnapshotSource {
  return snapshotsAt(locationOf(settings), { beforeWriting: roomIn(settings.home, settings, signal) });
}

/** No folder above it is made: that may be a disk which is not mounted. */
async function prepare(folder: string): Promise<void> {
  await mkdir(folder, { mode: 0o700 }).catch(({ code }: NodeJS.ErrnoException) => {
    if (code !== "EEXIST") throw new BackupError(`The folder ${folder} can't be made (${code}).`);
  });
  await removeDrafts(folder);
}

/** The database comes first, so that every file which it speaks of had been written before the files are read. */
async function write(
  settings: Settings,
  draft: string,
  takenAt: Date,
  { signal, snapshots }: Making,
): Promise<Remarks> {
  const source = snapshots ?? snapshotsFor(settings, signal);
  const saved = Object.entries(readSettingsFile(settings.home));
  const isPrivate = ([name]: [string, unknown]): boolean => PRIVATE_SETTINGS.some((one) => one === name);
  const remarks = new Remarks();

  async function fill(archive: ArchiveWriter): Promise<void> {
    const details = {
      takenAt: takenAt.toISOString(),
      settingsLeftOut: saved.filter(isPrivate).map(([name]) => name),
    };
    await source((snapshot) => {
      if (!snapshots) checkHasFiles(settings);
      return packDatabase(archive, snapshot, details);
    });

    const kept = Object.fromEntries(saved.filter((setting) => !isPrivate(setting)));
    await archive.addText(`${FILES}/${SETTINGS}`, `${JSON.stringify(kept, null, 2)}\n`);

    await packFiles(settings, archive, remarks);
    await archive.addText(REMARKS, remarks.text());
  }

  const file = await open(draft, "wx", 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new BackupError(`Nothing can be written in ${backupFolder(settings)} (${code}).`);
  });
  try {
    await writeArchive(file, roomIn(backupFolder(settings), settings, signal), fill);
    await file.sync();
    return remarks;
  } finally {
    await file.close();
  }
}

/** A server's database can be reached with any data folder, and the backup would then lack every file. */
function checkHasFiles({ home, databaseUrl }: Settings): void {
  if (databaseUrl === undefined || existsSync(join(home, MARKER))) return;

  throw new BackupError(
    `Retinue has never run in ${home}, so people's files are not there. Give the data folder that goes with this ` +
      "database, with --home or RETINUE_HOME.",
  );
}

async function packDatabase(
  archive: ArchiveWriter,
  { db, migrations, sequences, tables, linesOf }: Snapshot,
  details: Pick<Manifest, "takenAt" | "settingsLeftOut">,
): Promise<void> {
  const manifest: Manifest = {
    format: FORMAT,
    retinue: version,
    ...details,
    vaultKeyId: (await sealingKeyId(db)) ?? null,
    migrations: [...migrations],
    sequences,
    tables: Object.fromEntries(
      tables.map(({ name, columns }) => [name, columns.map((column) => column.name)]),
    ),
  };
  await archive.addText(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);

  for (const table of tables) {
    let number = 0;
    for await (const piece of piecesOf(linesOf(table)))
      await archive.addText(pieceName(table.name, ++number), piece);
  }
}

async function* piecesOf(lines: AsyncIterable<string>): AsyncGenerator<string> {
  let piece = "";

  for await (const line of lines) {
    piece += `${line}\n`;
    if (piece.length < PIECE_CHARACTERS) continue;

    yield piece;
    piece = "";
  }
  if (piece) yield piece;
}
