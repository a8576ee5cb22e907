import { openAsBlob } from "node:fs";
import { open, rm, stat, writeFile } from "node:fs/promises";
import { basename, posix } from "node:path";
import type { TaskChange, Undoing } from "@retinue/runtime";
import { type Client, everyItem } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { counted, typedPath } from "../terminal/text.ts";
import type { Commands, Controls } from "./command.ts";

const MOST_LISTED = 40;

export const FILE_COMMANDS: Commands = {
  attach: { takes: "FILE", does: "send a file with your next message", run: attach },
  get: {
    takes: "PATH",
    does: "save a task's file in this folder",
    run: ({ link }, path) => save(link(), path),
  },
  changes: {
    takes: "ID [PATH]",
    does: "see what a task did to files, or to one",
    run: ({ link }, id, path) => (path ? difference(link(), id, path) : changeList(link(), id)),
  },
  undo: {
    takes: "ID [PATH]",
    does: "put back all that a task changed, or one path",
    run: ({ link }, id, rest) => undo(link(), id, rest),
  },
};

async function attach(controls: Controls, typed: string): Promise<string> {
  const stored = upload(controls.link(), typedPath(typed));
  controls.attach(stored);

  return `${await stored} will go with your next message.`;
}

export async function upload(client: Client, file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (found?.isDirectory())
    throw new CommandError(`${file} is a folder. To work in one, start the chat with --folder.`);
  if (!found?.isFile()) throw new CommandError(`There is no file ${file}.`);

  const content = await openAsBlob(file).catch(() =>
    Promise.reject(new CommandError(`${file} can't be read.`)),
  );
  return (await client.files.upload(basename(file), content)).path;
}

async function save(client: Client, path: string): Promise<string> {
  return `Saved as ${await saveAs(client, path, typedPath(`./${posix.basename(path)}`))}`;
}

/** Never over a file that is there already. Resolves to `target`. */
export async function saveAs(client: Client, path: string, target: string): Promise<string> {
  const { body } = await client.files.download(path);

  const file = await open(target, "wx").catch(async ({ code }: NodeJS.ErrnoException) => {
    await body?.cancel();
    throw new CommandError(
      code === "EEXIST"
        ? `${target} exists already. Move it away first.`
        : `${target} can't be written (${code}).`,
    );
  });

  try {
    await writeFile(file, body ?? "");
    return target;
  } catch {
    await rm(target);
    throw new CommandError(`${path} could not be saved whole, so nothing was kept.`);
  } finally {
    await file.close();
  }
}

async function changeList(client: Client, id: string): Promise<string> {
  const { items, next } = await client.files.changes(id, { limit: MOST_LISTED });
  if (items.length === 0) return `${id} has changed no file.`;

  return [
    `What ${id} did:`,
    ...items.map((change) => `  ${changeLine(change)}`),
    ...(next ? [`  …and more, at GET /v1/tasks/${id}/changes`] : []),
    `See one with /changes ${id} PATH${items.every(({ undone }) => undone) ? "" : `, or put them back with /undo ${id}`}`,
  ].join("\n");
}

async function difference(client: Client, id: string, path: string): Promise<string> {
  const found = await changeAt(client, id, path);
  if (!found) throw new CommandError(`${id} has not changed ${path}. See /changes ${id}`);

  const { diff, expired } = await client.files.change(id, found.id);
  const lacking = expired
    ? "A version of it has expired, and was removed."
    : "It is not text, or is too long to compare.";
  return `${changeLine(found)}\n${diff?.trimEnd() ?? lacking}`;
}

/** By its whole path, or by an end of it that only one has, as it is typed in a mounted folder. */
async function changeAt(client: Client, id: string, typed: string): Promise<TaskChange | undefined> {
  const changes = await everyItem((query) => client.files.changes(id, query));
  const [only, another] = changes.filter(({ path }) => path.endsWith(`/${typed}`));

  return changes.find(({ path }) => path === typed) ?? (another ? undefined : only);
}

function changeLine({ kind, path, undone, certain }: TaskChange): string {
  return `${kind} ${path}${undone ? " (undone)" : ""}${certain ? "" : " (perhaps not by this task)"}`;
}

/** `typed` may hold a path, `--force`, or both. */
async function undo(client: Client, id: string, typed = ""): Promise<string> {
  const path = typed.replace(/(^|\s)--force(?=\s|$)/, "").trim();
  const paths = path ? [(await changeAt(client, id, path))?.path ?? path] : undefined;

  return undoReport(id, await client.files.undo(id, { paths, force: path !== typed }));
}

function undoReport(id: string, { undone, left }: Undoing): string {
  if (undone.length + left.length === 0) return `${id} has no change left to undo.`;

  const back = undone.map(
    ({ path, savedAs }) => `  ${path}${savedAs ? ` (what was there is saved as ${savedAs})` : ""}`,
  );
  const kept = left.map(({ path, reason }) => `  ${path}: ${reason}`);

  return [
    ...(undone.length > 0 ? [`Undone, in ${counted(undone.length, "file")}:`, ...firstOf(back)] : []),
    ...(left.length > 0 ? ["Left as it is:", ...firstOf(kept)] : []),
    ...(left.some(({ forcible }) => forcible) ? [`To use force: /undo ${id} --force`] : []),
  ].join("\n");
}

function firstOf(lines: readonly string[]): string[] {
  const others = lines.length - MOST_LISTED;
  return [...lines.slice(0, MOST_LISTED), ...(others > 0 ? [`  …and ${others} more`] : [])];
}
