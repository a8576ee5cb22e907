import type { FileChange, Space } from "@retinue/tools/internal";
import { eq } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { tasks } from "../schema.ts";
import { taskById } from "../tasks/finding.ts";
import { taskRef } from "../tasks/task.ts";
import { fileIdOf } from "./record.ts";

/** A build can write thousands. The task's changes have them all. */
const MOST_LISTED = 200;
const MOST_TIED_AT_ONCE = 20;

const LONGEST_NAME = 200;

/** Keeps the task's list of files in step with its changes, and ties new ones to it in the graph. */
export async function recordFiles(
  change: Change,
  id: string,
  space: Space,
  changes: readonly FileChange[],
): Promise<void> {
  const known = (await taskById(change.tx, id))?.files ?? [];
  const gone = new Set(changes.filter(isWithdrawal).map(({ plain }) => space.pathTo(plain)));
  const fresh = changes.filter((one) => !isWithdrawal(one) && !known.includes(space.pathTo(one.plain)));

  const listed = [
    ...known.filter((path) => !gone.has(path)),
    ...fresh.map(({ plain }) => space.pathTo(plain)),
  ];
  await change.tx
    .update(tasks)
    .set({ files: listed.slice(-MOST_LISTED) })
    .where(eq(tasks.id, id));

  const certain = fresh.filter(({ isDoubtful }) => !isDoubtful);
  for (const { plain } of certain.slice(0, MOST_TIED_AT_ONCE)) await tie(change, id, space, plain);
}

function isWithdrawal({ by, after }: FileChange): boolean {
  return by === "undo" || after === undefined;
}

/** The task is the person's own. That they changed a shared file is known to all who share it. */
async function tie({ tx, conversation }: Change, id: string, space: Space, plain: string): Promise<void> {
  const ref = `file:${fileIdOf({ space, plain })}`;
  const name = Array.from(space.pathTo(plain)).slice(-LONGEST_NAME).join("");
  const { audience } = space;
  const shared = `${conversation.person.name} had the file ${name} written`;

  await conversation.memory.record(tx, [
    { op: "node", ref, name, audience },
    { op: "relate", from: taskRef(id), kind: "wrote", to: ref, text: `Task ${id} wrote the file ${name}` },
    ...(audience === "private"
      ? []
      : [{ op: "relate", from: "me", kind: "wrote", to: ref, text: shared, audience } as const]),
  ]);
}
