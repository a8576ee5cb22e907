import { randomUUID } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { newOutput, OUTPUT_PATH } from "../output/outputs.ts";
import { explained } from "../spaces/file-error.ts";
import type { Files } from "../spaces/files.ts";
import { STAGED_PREFIX } from "../spaces/walk.ts";

/** Lends an empty folder that nothing lists. It lies in the output space, where no worker can plant a link. */
export function inScratch<T>(files: Files, use: (folder: string) => Promise<T>): Promise<T> {
  return explained(OUTPUT_PATH, async () => {
    const { location } = await newOutput(files, STAGED_PREFIX + randomUUID());

    await mkdir(location);
    try {
      return await use(location);
    } finally {
      await rm(location, { recursive: true, force: true });
    }
  });
}
