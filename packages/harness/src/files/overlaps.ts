import type { FileChange, Space } from "@retinue/tools/internal";
import { and, desc, eq, ne, or } from "drizzle-orm";
import { isAmong } from "../among.ts";
import type { Change } from "../conversation/change.ts";
import { tasks } from "../schema.ts";
import { notifyMain } from "../session/inbox.ts";
import { taskById } from "../tasks/finding.ts";
import { whileOpen } from "../tasks/states.ts";
import { nameOf, type TaskRow } from "../tasks/task.ts";
import { COLLEAGUES_TASK, overlap } from "./files.prompt.ts";
import { fileIdOf } from "./record.ts";
import { fileChanges, versionsSeen } from "./schema.ts";

interface Toucher extends Pick<TaskRow, "id" | "title" | "conversationId"> {
  readonly fileId: string;
}

const MOST_CONSIDERED = 200;
const MOST_NOTICES = 3;

/**
 * Tells the main session when a task first changes a file that another of its tasks has changed, or that any open
 * task has read or changed. Call it before the changes are inserted.
 */
export async function tellOfOverlaps(
  change: Change,
  taskId: string,
  space: Space,
  changes: readonly FileChange[],
): Promise<void> {
  const paths = new Map(changes.map(({ plain }) => [fileIdOf({ space, plain }), space.pathTo(plain)]));
  const own = await change.tx
    .selectDistinct({ fileId: fileChanges.fileId })
    .from(fileChanges)
    .where(and(eq(fileChanges.taskId, taskId), isAmong(fileChanges.fileId, paths.keys())));
  for (const { fileId } of own) paths.delete(fileId);
  if (paths.size === 0) return;

  const shared = new Map<string, Set<string>>();
  for (const other of await touchersOf(change, taskId, [...paths.keys()])) {
    const name = other.conversationId === change.conversation.id ? `task ${nameOf(other)}` : COLLEAGUES_TASK;
    shared.set(name, (shared.get(name) ?? new Set<string>()).add(paths.get(other.fileId) ?? ""));
  }

  const task = shared.size > 0 && (await taskById(change.tx, taskId));
  if (!task) return;

  for (const [other, files] of [...shared].slice(0, MOST_NOTICES)) {
    await notifyMain(change, overlap(nameOf(task), other, [...files]));
  }
}

async function touchersOf(
  { tx, conversation }: Change,
  taskId: string,
  fileIds: string[],
): Promise<Toucher[]> {
  const columns = { id: tasks.id, title: tasks.title, conversationId: tasks.conversationId };
  const isOther = ne(tasks.id, taskId);

  const readers = await tx
    .select({ ...columns, fileId: versionsSeen.fileId })
    .from(versionsSeen)
    .innerJoin(tasks, eq(tasks.id, versionsSeen.taskId))
    .where(and(isAmong(versionsSeen.fileId, fileIds), isOther, whileOpen))
    .limit(MOST_CONSIDERED);

  const writers = await tx
    .select({ ...columns, fileId: fileChanges.fileId })
    .from(fileChanges)
    .innerJoin(tasks, eq(tasks.id, fileChanges.taskId))
    .where(
      and(
        isAmong(fileChanges.fileId, fileIds),
        isOther,
        or(whileOpen, eq(tasks.conversationId, conversation.id)),
      ),
    )
    .orderBy(desc(fileChanges.position))
    .limit(MOST_CONSIDERED);

  return [...readers, ...writers];
}
