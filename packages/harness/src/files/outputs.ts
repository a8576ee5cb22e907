import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { OUTPUT_PATH, Space } from "@retinue/tools/internal";
import { isAmong } from "../among.ts";
import type { Parts } from "../parts.ts";
import { tasks } from "../schema.ts";

/** Where a task's tools put what is too long to show. Only that task reaches it. */
export function outputSpace({ outputFolder }: Parts, taskId: string): Space {
  const location = join(outputFolder, taskId);
  const details = { id: taskId, path: OUTPUT_PATH, writable: false, audience: "private" };

  return new Space({ ...details, kind: "output", location, historyLocation: location });
}

/** An erasure is a transaction, and can't take files with it. */
export async function removeOutputsOfErasedTasks({ outputFolder, store }: Parts): Promise<void> {
  const ids = await readdir(outputFolder).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    return [];
  });
  if (ids.length === 0) return;

  const rows = await store.db.select({ id: tasks.id }).from(tasks).where(isAmong(tasks.id, ids));
  const kept = new Set(rows.map(({ id }) => id));

  for (const id of ids) if (!kept.has(id)) await rm(join(outputFolder, id), { recursive: true, force: true });
}
