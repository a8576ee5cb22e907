import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CommandError, isMendable } from "../../failure.ts";
import { type ReachFlags, withClient } from "../../local/reach.ts";
import { variable } from "../../settings.ts";
import { print } from "../../terminal/output.ts";
import { textOf } from "../files.ts";
import { outcomeOf } from "../notes.ts";
import { tidy } from "./folder.ts";

/** Retinue is not held while the editor is open. If the text can't be saved, its file is kept. */
export async function edit(
  address: string,
  flags: ReachFlags & { readonly anyway?: boolean },
): Promise<void> {
  const editor = variable("VISUAL") ?? variable("EDITOR");
  if (!editor) throw new CommandError('Set EDITOR to your editor\'s command, such as nano or "code --wait".');

  const note = await withClient(flags, (client) => client.noteIfAny(address));
  const before = tidy(note?.text ?? "");
  const folder = await mkdtemp(join(tmpdir(), "retinue-note-"));
  const file = join(folder, "note.md");
  await writeFile(file, before && `${before}\n`);

  try {
    const text = await edited(editor, file);
    const draft = { address, text, over: note?.version, anyway: flags.anyway };

    print(
      text === before
        ? "Nothing was changed."
        : outcomeOf(await withClient(flags, (client) => client.writeNote(draft))),
    );
  } catch (error) {
    throw isMendable(error) ? new CommandError(`${error.message}\nYour text is kept in ${file}`) : error;
  }

  await rm(folder, { recursive: true, force: true });
}

/** Through a shell, since the command may have arguments of its own. */
async function edited(editor: string, file: string): Promise<string> {
  const [status] = await once(spawn(`${editor} "${file}"`, { shell: true, stdio: "inherit" }), "exit");
  if (status !== 0) throw new CommandError(`The editor (${editor}) failed, so nothing was written.`);

  return tidy(await textOf(file));
}
