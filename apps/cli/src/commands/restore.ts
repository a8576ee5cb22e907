import { openRuntime, StoreError } from "@retinue/runtime";
import { checkBackup, type PendingWork, type Restored, restoreBackup } from "@retinue/runtime/internal";
import { holdingsOf, keyWords, momentOf, pendingTable } from "../backup/wording.ts";
import { CommandError } from "../failure.ts";
import { type Flags, loadSettings, onSameFolder } from "../settings.ts";
import { print, printWrapped } from "../terminal/output.ts";
import { endingSignal } from "../terminal/signals.ts";
import { counted, invocation, typedPath } from "../terminal/text.ts";

export async function check(file: string, flags: Flags): Promise<void> {
  const checked = await checkBackup(await loadSettings(flags), typedPath(file));
  const { takenAt, retinue } = checked.manifest;

  printWrapped(
    `It is undamaged: ${holdingsOf(checked)}, as they were at ${momentOf(takenAt)}, from Retinue ${retinue}.`,
  );
  for (const remark of checked.remarks) printWrapped(remark);
  printWrapped(keyWords(checked.key));
}

export async function restore(file: string, flags: Flags): Promise<void> {
  const settings = await loadSettings(flags);
  const restored = await restoreBackup(settings, typedPath(file), endingSignal());
  const { manifest, pending } = restored;
  const store = settings.databaseUrl ? "PostgreSQL" : "its embedded database";
  const cautions = cautionsOf(restored).map((caution) => `- ${caution}`);

  printWrapped(
    `Restored ${holdingsOf(restored)} into ${settings.home} and ${store}, as they were at ${momentOf(manifest.takenAt)}.`,
  );
  printWrapped(["", ...cautions, ""].join("\n"));

  if (pending.length === 0) printWrapped("All work is paused. Nothing was under way or has come due.");
  else {
    printWrapped(
      "All work is paused. This would run, and any of it may have happened already, after the backup was made:\n",
    );
    print(
      `${pendingTable(pending)}\n\nTo keep something from running: ${onSameFolder("pending drop ID", settings, flags)}`,
    );
  }
  print(`To go on: ${onSameFolder("resume", settings, flags)}`);
}

export async function listPending(flags: Flags): Promise<void> {
  const items = await withPending(flags, (pending) => pending.list());
  print(items.length === 0 ? "Nothing is pending." : pendingTable(items));
}

export async function dropPending(ids: string[], flags: Flags & { all?: boolean }): Promise<void> {
  if (ids.length > 0 === Boolean(flags.all))
    throw new CommandError(`Give either some ids from \`${invocation("pending")}\`, or --all.`);

  const dropped = await withPending(flags, async (pending) => {
    const chosen = flags.all ? (await pending.list()).map(({ id }) => id) : [...new Set(ids)];
    await pending.drop(chosen);
    return chosen;
  });
  print(`Dropped ${counted(dropped.length, "item")}. Work stays paused until \`${invocation("resume")}\`.`);
}

function cautionsOf({ key, manifest, remarks, strangers }: Restored): string[] {
  const naming = (names: readonly string[], words: string) =>
    names.length > 0 ? [`${words}: ${names.join(", ")}.`] : [];

  return [
    keyWords(key),
    ...remarks,
    ...naming(manifest.settingsLeftOut, "No backup holds these settings, so set them again if you need them"),
    ...naming(strangers, "These tables are not Retinue's, and were left out"),
    "Whatever was erased or revoked after that time is back, removed people and their tokens included.",
    "The Retinue that it came from must not run as well, or both will send and answer.",
  ];
}

/** It opens the database itself, since no route shows everyone's work. */
async function withPending<Result>(
  flags: Flags,
  work: (pending: PendingWork) => Promise<Result>,
): Promise<Result> {
  const options = { onMcpTrouble: () => {}, environment: process.env };
  const runtime = await openRuntime(await loadSettings(flags), options).catch((error) => {
    if (!(error instanceof StoreError) || error.code !== "folder_in_use") throw error;
    throw new CommandError(
      "Retinue is running, and has the embedded database to itself. Stop it, and try again.",
    );
  });

  return work(runtime.pending).finally(() => runtime.close());
}
