import type { Database, Store } from "@retinue/store";
import { and, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { isAmong } from "../among.ts";
import { sharesErasureLock } from "../conversation/change.ts";
import { conversations, sessions } from "../schema.ts";
import { haltTopic } from "./heartbeat.ts";

interface Fencing {
  readonly tx: Database;
  readonly signals: Store["signals"];
}

/** A runner that was at work loses its lease, and the sweep starts another on the log as it then is. */
export async function fenceOut({ tx, signals }: Fencing, ids: readonly string[]): Promise<void> {
  const fenced = await tx
    .update(sessions)
    .set({ fence: sql`${sessions.fence} + 1`, leasedUntil: null, lastError: null })
    .where(isAmong(sessions.id, ids))
    .returning({ id: sessions.id, dueSince: sessions.dueSince });

  // The runner answers by renewing its lease, which waits for this transaction to end.
  for (const { id, dueSince } of fenced) if (dueSince) signals.publish(haltTopic(id), "");
}

/** For the transaction that takes a right from a person, since a worker's tools are chosen once for each run. */
export async function restartWorkers(tx: Database, { signals }: Store, personId: string): Promise<void> {
  await tx.execute(sql`select ${sharesErasureLock}`);
  const theirs = await tx
    .select({ id: conversations.id })
    .from(conversations)
    .where(eq(conversations.personId, personId))
    .for("no key update");

  const isTheirs = inArray(
    sessions.conversationId,
    theirs.map(({ id }) => id),
  );
  const due = await tx
    .select({ id: sessions.id })
    .from(sessions)
    .where(and(isTheirs, eq(sessions.role, "worker"), isNotNull(sessions.dueSince)));

  await fenceOut(
    { tx, signals },
    due.map(({ id }) => id),
  );
}
