import { isDeepStrictEqual } from "node:util";
import type { Database } from "@retinue/store";
import { and, eq, gte, min, type SQL } from "drizzle-orm";
import { isAmong } from "../among.ts";
import { drawnOn, log } from "../schema.ts";
import { readLog, writeLog } from "../session/log.ts";
import { type Redaction, Redactor } from "./redactor.ts";

/** Rewrites a session's log from `since` on, and closes its window. Its runner, if any, must not go on unaware. */
export async function redactLog(
  tx: Database,
  { sessionId, since, now }: { sessionId: string; since: Date; now: Date },
  redaction: Redaction,
): Promise<void> {
  const its = eq(log.sessionId, sessionId);
  const [first] = await tx
    .select({ number: min(log.number) })
    .from(log)
    .where(and(its, gte(log.at, since)));
  let next = first?.number;
  if (typeof next !== "number") return;

  const redactor = new Redactor(redaction);
  for await (const { number, event } of readLog(tx, sessionId, next)) {
    const left = redactor.next(event);
    next = number + 1;
    if (isDeepStrictEqual(JSON.parse(JSON.stringify(left)), event)) continue;

    await tx
      .update(log)
      .set({ event: left })
      .where(and(its, eq(log.number, number)));
  }

  await tx
    .delete(drawnOn)
    .where(and(eq(drawnOn.sessionId, sessionId), isAmong(drawnOn.item, redaction.items)));
  await writeLog(tx, { sessionId, first: next, at: now }, redactor.closing());
}

export async function sessionsThatDrewOn(
  tx: Database,
  items: ReadonlySet<string>,
  among?: SQL,
): Promise<string[]> {
  const rows = await tx
    .selectDistinct({ id: drawnOn.sessionId })
    .from(drawnOn)
    .where(and(isAmong(drawnOn.item, items), among));
  return rows.map(({ id }) => id);
}
