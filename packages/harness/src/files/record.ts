import { createHash } from "node:crypto";
import type { Database, Store } from "@retinue/store";
import type { FileChange, Ledger, Place, Space } from "@retinue/tools/internal";
import { and, asc, eq, gt, max } from "drizzle-orm";
import { fileChanges } from "./schema.ts";

export type ChangeRow = typeof fileChanges.$inferSelect;

/** Well within the parameters that one statement can take. */
const ROWS_AT_ONCE = 1000;

/** The same for everyone who reaches the file, and for as long as it has this path. */
export function fileIdOf({ space, plain }: Place): string {
  return createHash("sha256").update(`${space.id}/${plain}`).digest("hex").slice(0, 20);
}

export async function insertChanges(
  db: Database,
  { taskId, space, at }: { taskId: string | null; space: Space; at: Date },
  changes: readonly FileChange[],
): Promise<void> {
  const rows = changes.map(({ isDoubtful = false, ...change }) => ({
    ...change,
    isDoubtful,
    taskId,
    at,
    spaceId: space.id,
    fileId: fileIdOf({ space, plain: change.plain }),
    path: space.pathTo(change.plain),
  }));

  for (const batch of inBatches(rows)) await db.insert(fileChanges).values(batch);
}

export function* inBatches<Row>(rows: readonly Row[]): Generator<Row[]> {
  for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) yield rows.slice(from, from + ROWS_AT_ONCE);
}

/** A space's changes are recorded under its lock, so whoever holds that sees them all, and in order. */
export function sharedRecord(db: Database): Pick<Ledger, "mark" | "changesSince"> {
  return {
    async mark() {
      const [last] = await db.select({ position: max(fileChanges.position) }).from(fileChanges);
      return last?.position ?? 0;
    },

    async changesSince(space, mark) {
      const rows = await db
        .select()
        .from(fileChanges)
        .where(and(eq(fileChanges.spaceId, space.id), gt(fileChanges.position, mark)))
        .orderBy(asc(fileChanges.position));

      return rows.map(({ plain, before, after, by }) => ({
        plain,
        before: before ?? undefined,
        after: after ?? undefined,
        by,
      }));
    },
  };
}

/** What a person writes is on record too, so that no task's command is taken to have made it. */
export function personsRecord({ db, clock }: Store): Omit<Ledger, "saw" | "hasSeen"> {
  return {
    ...sharedRecord(db),
    author: "person",
    record: (space, changes) => insertChanges(db, { taskId: null, space, at: clock.now() }, changes),
  };
}
