import { readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { contentAt } from "../content.ts";
import type { Mask } from "../secrets/mask.ts";
import type { Converted } from "./job.ts";

// The process that converts a document is never given a secret, so what it makes is masked here, before it is kept.

/** The fields that don't quote the document. */
const OUR_OWN = ["kind", "file", "mediaType"];

export function maskedManifest(converted: Converted, mask: Mask): Converted {
  return JSON.parse(JSON.stringify(converted), (field, content) =>
    typeof content === "string" && !OUR_OWN.includes(field) ? mask.text(content) : content,
  );
}

/** All that lie in a folder, an email's attachments included. */
export async function maskFiles(folder: string, mask: Mask, signal: AbortSignal): Promise<void> {
  const draft = join(folder, ".masked");

  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;

    const location = join(entry.parentPath, entry.name);
    await writeFile(draft, mask.stream(contentAt(location)), { signal });
    await rename(draft, location);
  }
}
