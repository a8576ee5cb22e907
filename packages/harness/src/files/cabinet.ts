import type { Stats } from "node:fs";
import { lstat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { type Content, explained, FileError, Files, pathOf } from "@retinue/tools/internal";
import type { Conversation } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import { type Page, type PageQuery, pageFrom } from "../page.ts";
import { addWithinAllowance } from "./guest-uploads.ts";
import { personsRecord } from "./record.ts";

/** A person's own hands on the files that their workers can reach. A refusal is a `HarnessError`. */
export interface Cabinet {
  /** What lies directly in a folder, by name. */
  list(path: string, query: PageQuery): Promise<Page<FileEntry>>;
  download(path: string): Promise<Download>;
  /** Puts a file under `attachments/`, where it replaces nothing. */
  upload(name: string, content: Content): Promise<FileEntry>;
}

export interface FileEntry {
  /** The same as its path. */
  readonly id: string;
  readonly path: string;
  readonly kind: "file" | "folder" | "link";
  readonly bytes: number;
}

export interface Download {
  readonly path: string;
  /** It holds the file open until it ends or is destroyed. */
  readonly content: Readable;
}

const LONGEST_NAME_BYTES = 200;
export const MOST_ATTACHMENTS = 100;

export function cabinetOf(conversation: () => Promise<Conversation>): Cabinet {
  return {
    list: async (path, query) =>
      asPerson(await conversation(), async (files) => pageFrom(await entriesIn(files, path), query)),
    download: async (path) => asPerson(await conversation(), (files) => download(files, path)),

    upload: async (name, content) => upload(await conversation(), name, content),
  };
}

function upload(conversation: Conversation, name: string, content: Content): Promise<FileEntry> {
  return asPerson(conversation, async (files) => {
    const path = `attachments/${checkedName(name)}`;
    const isGuests = conversation.person.kind === "guest";

    const adding = isGuests
      ? addWithinAllowance(conversation, files, path, content)
      : files.add(path, content);
    return entryAt(files, await adding);
  });
}

/** The paths as they are passed on to workers. A folder's ends in a slash. */
export async function checkedAttachments(
  conversation: Conversation,
  paths: readonly string[] = [],
): Promise<string[]> {
  if (paths.length > MOST_ATTACHMENTS) {
    throw new HarnessError(
      "too-large",
      `A message may have ${MOST_ATTACHMENTS} attachments. Attach their folder instead.`,
    );
  }

  return asPerson(conversation, async (files) => {
    const entries = [];
    for (const path of paths) entries.push(await entryAt(files, path));

    return [...new Set(entries.map(({ path, kind }) => (kind === "folder" ? `${path}/` : path)))];
  }).catch((error) => {
    throw error instanceof HarnessError
      ? new HarnessError("invalid", `The attachment ${error.message}`)
      : error;
  });
}

/** It has seen no version, so it replaces nothing. */
export function personsFiles({ parts, spaces }: Conversation): Files {
  return new Files(spaces, { ...personsRecord(parts.store), saw: () => {}, hasSeen: async () => false });
}

async function asPerson<T>(conversation: Conversation, work: (files: Files) => Promise<T>): Promise<T> {
  try {
    return await work(personsFiles(conversation));
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (error.isDiskFull) throw new HarnessError("unavailable", error.message);
    throw new HarnessError(error.isMissing ? "not-found" : "invalid", error.message);
  }
}

async function entriesIn(files: Files, path: string): Promise<FileEntry[]> {
  const { space, plain } = await files.locate(path);
  const entries = await explained(path, () => space.folder.list(plain));

  return entries.map((entry) => entryOf(space.pathTo(entry.path), entry.stats));
}

async function entryAt(files: Files, path: string): Promise<FileEntry> {
  const place = await files.locate(path);
  const { folder } = place.space;
  const stats = await explained(path, async () =>
    place.plain ? folder.at(place.plain, (location) => lstat(location)) : lstat(await folder.root()),
  );

  return entryOf(pathOf(place), stats);
}

function entryOf(path: string, stats: Stats): FileEntry {
  if (stats.isDirectory()) return { id: path, path, kind: "folder", bytes: 0 };
  return { id: path, path, kind: stats.isSymbolicLink() ? "link" : "file", bytes: stats.size };
}

async function download(files: Files, path: string): Promise<Download> {
  const place = await files.locate(path);
  const file = await explained(path, () => place.space.folder.open(place.plain));

  return { path: pathOf(place), content: file.createReadStream() };
}

/** Browsers on Windows may send a whole path, of which only the last part is the name. */
function checkedName(given: string): string {
  const name = given.split(/[\\/]/).at(-1)?.trim().normalize() ?? "";

  if (/^\.*$|[\p{Cc}\p{Cs}]|^\.retinue-/u.test(name) || Buffer.byteLength(name) > LONGEST_NAME_BYTES) {
    throw new HarnessError(
      "invalid",
      `A file's name has 1 to ${LONGEST_NAME_BYTES} bytes and no control characters, and is more than dots.`,
    );
  }
  return name;
}
