import { basename } from "node:path";
import { backupsOf, type Settings } from "@retinue/runtime";
import { vaultKeyFile } from "@retinue/runtime/internal";
import { holdingsOf, momentOf, sizeOf } from "../backup/wording.ts";
import { type Flags, loadSettings } from "../settings.ts";
import { print, remark, remarkWrapped } from "../terminal/output.ts";
import { endingSignal } from "../terminal/signals.ts";
import { table } from "../terminal/table.ts";
import { invocation, typedPath } from "../terminal/text.ts";

interface MakeFlags extends Flags {
  readonly to?: string;
  readonly ifDue?: boolean;
}

/** The file's path is all that goes to standard output. */
export async function makeBackup(flags: MakeFlags): Promise<void> {
  const settings = await loadSettings(flags);
  const backups = backupsOf(flags.to ? { ...settings, backupFolder: typedPath(flags.to) } : settings);
  const made = await (flags.ifDue ? backups.makeIfDue : backups.make)(endingSignal());
  if (!made) return remark("No backup is due. On a restored Retinue, none is until `retinue resume`.");

  const lines = [
    `Backed up ${holdingsOf(made)}, in ${sizeOf(made.bytes)}. It holds everyone's private data, and is not encrypted.`,
    ...made.remarks,
    ...(made.manifest.vaultKeyId === null ? [] : [keyAdvice(settings)]),
  ];
  remarkWrapped(lines.join("\n"));
  console.log(made.file);
}

export async function listBackups(flags: Flags): Promise<void> {
  const { folder, list } = backupsOf(await loadSettings(flags));
  const rows = (await list()).map(({ file, takenAt, bytes }) => [
    basename(file),
    momentOf(takenAt),
    sizeOf(bytes),
  ]);

  if (rows.length === 0) print(`There is no backup in ${folder}. To make one: ${invocation("backup")}`);
  else print(`In ${folder}:\n${table(rows, 2)}`);
}

function keyAdvice(settings: Settings): string {
  const place = settings.vaultKey === undefined ? vaultKeyFile(settings) : "RETINUE_VAULT_KEY";
  return `The vault's key is not in it. Keep a copy of ${place} apart from your backups: without it, no secret can be restored.`;
}
