import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Prose } from "../../job.ts";

const FILE = "text.md";

/** Saves a document's text. A NUL would make it pass for a binary file. */
export async function prose(folder: string, text: string, notes: readonly string[]): Promise<Prose> {
  await writeFile(join(folder, FILE), `${text.replaceAll("\0", "").trim()}\n`);
  return { kind: "prose", file: FILE, notes };
}
