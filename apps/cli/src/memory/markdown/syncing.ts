import { ApiError, type Client } from "../../client/client.ts";
import { CommandError } from "../../failure.ts";
import { type ReachFlags, withClient } from "../../local/reach.ts";
import { print } from "../../terminal/output.ts";
import { outcomeOf } from "../notes.ts";
import { type Base, digestOf, NotesFolder, THEIRS } from "./folder.ts";
import { addressOf, fileOf } from "./names.ts";

interface Sides {
  readonly client: Client;
  readonly folder: NotesFolder;
}

const CHANGED_MEANWHILE = "the note has a version that you have not pulled. Pull, to have both side by side.";

/** Never replaces or removes a file that has been edited. */
export async function pull(path: string, flags: ReachFlags): Promise<void> {
  const folder = await NotesFolder.open(path, flags.agent);

  const faults = await withClient(flags, async (client) => {
    const known = new Map(Array.from(folder.bases, ([file, { address }]) => [address, file]));
    const notes = await client.notes();
    const live = new Map(notes.map((note) => [known.get(note.address) ?? fileOf(note), note]));
    const gone = [...folder.bases].filter(([file]) => !live.has(file));

    return [
      ...(await folder.each(gone, (file, base) => retire(folder, file, base))),
      ...(await folder.each(live, (file, note) => pullOne({ client, folder }, file, note))),
    ];
  });

  conclude(faults, `${path} has every note that you can see.`);
}

export async function push(path: string, flags: ReachFlags & { readonly anyway?: boolean }): Promise<void> {
  const folder = await NotesFolder.open(path, flags.agent);
  const files = (await folder.files()).map((file): [string, Base | undefined] => [
    file,
    folder.bases.get(file),
  ]);

  const faults = await withClient(flags, (client) =>
    folder.each(files, (file, base) => pushOne({ client, folder }, file, base, flags.anyway)),
  );

  conclude(faults, `Every change in ${path} is saved.`);
}

async function pullOne({ client, folder }: Sides, file: string, listed: Omit<Base, "digest">): Promise<void> {
  const base = folder.bases.get(file);
  if (folder.has(file) && base?.version === listed.version) return;

  const { address, version, text } = await client.note(listed.address);
  const digest = digestOf(text);
  const mine = folder.has(file) ? digestOf(await folder.read(file)) : undefined;
  const isEdited = mine !== undefined && mine !== base?.digest && mine !== digest;
  const isConflict = isEdited && digest !== base?.digest;

  if (isConflict) await folder.write(file + THEIRS, text);
  else if (!isEdited && mine !== digest) await folder.write(file, text).then(() => print(`Pulled ${file}`));

  folder.bases.set(file, { address, version, digest });
  if (isConflict) throw conflictIn(file);
}

/** The note has been archived or erased, or is no longer the person's to see. */
async function retire(folder: NotesFolder, file: string, base: Base): Promise<void> {
  if (folder.has(file) && digestOf(await folder.read(file)) !== base.digest) {
    throw new CommandError(
      "its note has been archived or is gone, and your edits are kept. Push the file or delete it.",
    );
  }

  await folder.remove(file);
  print(`Removed ${file}, as its note has been archived or is gone`);
}

async function pushOne(
  { client, folder }: Sides,
  file: string,
  base: Base | undefined,
  anyway?: boolean,
): Promise<void> {
  if (folder.has(file + THEIRS)) throw conflictIn(file);

  const text = await folder.read(file);
  const digest = digestOf(text);
  if (digest === base?.digest) return;

  const address = base?.address ?? addressOf(file);
  const over = base && (await client.noteIfAny(address)) && base.version;
  const writing = await client.writeNote({ address, text, over, anyway }).catch((error) => {
    throw error instanceof ApiError && error.status === 409 ? new CommandError(CHANGED_MEANWHILE) : error;
  });

  print(outcomeOf(writing));

  // A resend is answered with the note as it stands, which may have moved on from this file.
  if ("note" in writing && digestOf(writing.note.text) === digest) {
    folder.bases.set(file, { address: writing.note.address, version: writing.note.version, digest });
  }
}

function conflictIn(file: string): CommandError {
  return new CommandError(
    `it has been changed both here and in Retinue. Merge what you want of ${file}${THEIRS} into it, delete that, and push.`,
  );
}

function conclude(faults: readonly string[], success: string): void {
  if (faults.length > 0) throw new CommandError(faults.join("\n"));

  print(success);
}
