import { createHash } from "node:crypto";
import type { BigIntStats } from "node:fs";
import { mkdir, readdir, readFile, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Flaw, flaw } from "@retinue/tools/internal";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { agentLimits } from "./limits.ts";
import { decoded, tidyText, withLineEndsOf } from "./text.ts";

interface Mark {
  /** Of the file as it was when it last agreed with the database. */
  readonly digest: string;
  /** When it was first missed, in milliseconds, if it is not there now. */
  readonly goneAt?: number | undefined;
}

/** By handle. */
export type Marks = Map<string, Mark>;

/** No encoding takes more than three for a character. */
const MOST_BYTES = 3 * agentLimits.file;

const MARKS_FILE = ".in-force.json";
const marksFile = z.record(z.string(), z.object({ digest: z.string(), goneAt: z.number().optional() }));

/** Editors start their lock files and unsaved copies with one of these. */
const DEFINITION = /^(?![.~#]|readme\.md$).+\.md$/is;

export function handleOf(written: string): string {
  return written.replace(/\.md$/i, "").toLowerCase().normalize("NFC");
}

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

export async function readDefinitionFile(path: string): Promise<string | Flaw> {
  const saved = await readAsSaved(path);
  return typeof saved === "string" ? tidyText(saved) : saved;
}

async function readAsSaved(path: string): Promise<string | Flaw> {
  try {
    const found = await stat(path);
    if (!found.isFile()) return flaw(1, "it is not a file");
    if (found.size > MOST_BYTES) return flaw(1, `it can have at most ${agentLimits.file} characters`);

    return await decoded(await readFile(path));
  } catch (error) {
    return flaw(1, `it can't be read (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** `agents/` in the data folder. It need not exist. */
export class AgentFolder {
  readonly location: string;

  constructor(home: string) {
    this.location = join(home, "agents");
  }

  /** The definitions' file names, in order. */
  async names(): Promise<string[]> {
    const all = await readdir(this.location).catch((error: NodeJS.ErrnoException) => {
      if (error.code === "ENOENT") return [];
      throw error;
    });
    return all.filter((name) => DEFINITION.test(name)).sort();
  }

  /** Changes whenever a file does, and reads none. */
  async stamp(): Promise<string> {
    const stampOf = ({ ino, size, ctimeNs }: BigIntStats): string => `${ino} ${size} ${ctimeNs}`;
    const stamps = (await this.names()).map(async (name) => [
      name,
      await stat(join(this.location, name), { bigint: true }).then(stampOf, () => ""),
    ]);

    return JSON.stringify(await Promise.all(stamps));
  }

  read(name: string): Promise<string | Flaw> {
    return readDefinitionFile(join(this.location, name));
  }

  /** Keeps the line ends that the file has. Marks it at once, so that it is never taken for an edit. */
  async write(handle: string, text: string): Promise<void> {
    const [name = `${handle}.md`] = await this.#namesOf(handle);
    const path = join(this.location, name);
    const before = await readAsSaved(path);

    await mkdir(this.location, { recursive: true });
    await writeFileAtomic(path, typeof before === "string" ? withLineEndsOf(before, text) : text);
    await this.saveMarks((await this.marks()).set(handle, { digest: digestOf(text) }));
  }

  async remove(handle: string): Promise<void> {
    for (const name of await this.#namesOf(handle)) await rm(join(this.location, name), { force: true });
  }

  /** They are kept in the folder, so that they are copied with it and lost with it. */
  async marks(): Promise<Marks> {
    try {
      const written = await readFile(join(this.location, MARKS_FILE), "utf8");
      return new Map(Object.entries(marksFile.parse(JSON.parse(written))));
    } catch {
      return new Map();
    }
  }

  saveMarks(marks: Marks): Promise<void> {
    const text = `${JSON.stringify(Object.fromEntries(marks), null, 2)}\n`;
    return writeFileAtomic(join(this.location, MARKS_FILE), text);
  }

  async #namesOf(handle: string): Promise<string[]> {
    return (await this.names()).filter((name) => handleOf(name) === handle);
  }
}
