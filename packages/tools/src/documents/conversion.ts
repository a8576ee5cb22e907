import { createHash } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { newOutput, type Output } from "../output/outputs.ts";
import { ifMissing } from "../spaces/file-error.ts";
import type { OpenFile } from "../spaces/files.ts";
import type { ToolContext } from "../tool.ts";
import type { Converted, Reading } from "./job.ts";
import { maskedManifest, maskFiles } from "./masking.ts";
import { runJob } from "./run-job.ts";
import { inScratch } from "./scratch.ts";

export interface Conversion {
  readonly folder: Output;
  readonly converted: Converted;
}

const MANIFEST = ".manifest.json";

/** Converts a version of a document once for each task. The folder appears whole or not at all. */
export async function conversionOf(
  file: OpenFile,
  options: Omit<Reading, "action" | "shownFolder">,
  { files, signal, secrets }: Pick<ToolContext, "files" | "signal" | "secrets">,
): Promise<Conversion> {
  const mask = await secrets.mask();
  const key = createHash("sha256").update(JSON.stringify([file.version, options]));
  const folder = await newOutput(files, key.digest("hex").slice(0, 12));

  const kept = await readFile(join(folder.location, MANIFEST), "utf8").catch(ifMissing);
  if (kept) return { folder, converted: maskedManifest(JSON.parse(kept), mask) };

  return inScratch(files, async (scratch) => {
    const job: Reading = { action: "read", ...options, shownFolder: folder.path };
    const made = await runJob(job, { path: file.path, source: file.handle, folder: scratch, mask, signal });
    const converted = maskedManifest(made, mask);

    if (converted.kind !== "picture") await maskFiles(scratch, mask, signal);
    await writeFile(join(scratch, MANIFEST), JSON.stringify(converted));
    await rename(scratch, folder.location).catch(ifConvertedMeanwhile);
    return { folder, converted };
  });
}

export function within(folder: Output, name: string): Output {
  return { path: `${folder.path}/${name}`, location: join(folder.location, name) };
}

function ifConvertedMeanwhile(error: NodeJS.ErrnoException): void {
  if (error.code !== "ENOTEMPTY" && error.code !== "EEXIST") throw error;
}
