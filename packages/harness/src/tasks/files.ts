import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { tasks } from "../schema.ts";
import { findTask } from "./finding.ts";
import { taskRef } from "./task.ts";

/** Lists files on the task that wrote them, and ties them to it in the graph. */
export async function recordFiles(change: Change, id: string, paths: readonly string[]): Promise<void> {
  const { tx, conversation } = change;
  const known = (await findTask(tx, eq(tasks.id, id)))?.files ?? [];
  const fresh = [...new Set(paths)].filter((path) => !known.includes(path));
  if (fresh.length === 0) return;

  await tx
    .update(tasks)
    .set({ files: [...known, ...fresh] })
    .where(eq(tasks.id, id));

  for (const path of fresh) {
    const ref = `file:${createHash("sha256").update(`${conversation.person.id}/${path}`).digest("hex").slice(0, 16)}`;
    await conversation.memory.record(tx, [
      { op: "node", ref, name: path },
      { op: "relate", from: taskRef(id), kind: "wrote", to: ref, text: `Task ${id} wrote the file ${path}` },
    ]);
  }
}
