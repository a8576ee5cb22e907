import type { Database } from "@retinue/store";
import { type FileChange, isInGit, type Ledger } from "@retinue/tools";
import { and, eq } from "drizzle-orm";
import type { Lease } from "../session/lease.ts";
import { recordFiles } from "./made.ts";
import { tellOfOverlaps } from "./overlaps.ts";
import { fileIdOf, inBatches, insertChanges, sharedRecord } from "./record.ts";
import { versionsSeen } from "./schema.ts";

export interface TaskLedger extends Ledger {
  /** Stores what has been read since the last time, in the commit that logs what the model was shown. */
  flush(tx: Database): Promise<void>;
}

type Sight = typeof versionsSeen.$inferSelect;

/** Writes through the lease, so a runner that has lost its task changes no file. */
export function ledgerOf(lease: Lease): TaskLedger {
  const { sessionId: taskId, conversation } = lease;
  const { db } = conversation.parts.store;
  const unstored: Sight[] = [];

  return {
    ...sharedRecord(db),
    author: taskId,
    saw: (place, version) => unstored.push({ taskId, fileId: fileIdOf(place), version }),
    flush: (tx) => store(tx, unstored.splice(0)),

    async hasSeen(place, version) {
      const fileId = fileIdOf(place);
      if (unstored.some((sight) => sight.fileId === fileId && sight.version === version)) return true;

      const { taskId: byTask, fileId: ofFile, version: asVersion } = versionsSeen;
      return (
        (await db.$count(versionsSeen, and(eq(byTask, taskId), eq(ofFile, fileId), eq(asVersion, version)))) >
        0
      );
    },

    async record(space, changes) {
      if (changes.length === 0) return;

      const visible = changes.filter(({ plain }) => !isInGit(plain));
      const written = visible.flatMap((change) => {
        const version = ownVersion(change);
        return version ? { taskId, fileId: fileIdOf({ space, plain: change.plain }), version } : [];
      });

      // A write is yet to be made, so a cancel can still prevent it. What a command did has to be recorded anyway.
      await lease[changes.some(({ by }) => by === "write") ? "begin" : "write"](async (writer) => {
        await tellOfOverlaps(writer, taskId, space, visible);
        await insertChanges(writer.tx, { taskId, space, at: writer.now }, changes);
        await store(writer.tx, written);
        await recordFiles(writer, taskId, space, visible);
      });
    },
  };
}

/** A version that holds nobody's work but the task's. A command that changes a file may never have shown the rest of it. */
function ownVersion({ by, before, after, isDoubtful }: FileChange): string | undefined {
  return by === "write" || (!before && !isDoubtful) ? after?.version : undefined;
}

async function store(tx: Database, sights: readonly Sight[]): Promise<void> {
  for (const batch of inBatches(sights)) await tx.insert(versionsSeen).values(batch).onConflictDoNothing();
}
