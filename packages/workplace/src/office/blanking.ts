import { isDeepStrictEqual } from "node:util";
import type { Blanking } from "@retinue/harness/internal/office";
import { ERASED } from "@retinue/memory/internal";
import type { Database } from "@retinue/store";
import { and, eq, gte, isNull, or, type SQL } from "drizzle-orm";
import { blankProposals } from "../agents/proposing.ts";
import { blankCovers } from "../cover/blanking.ts";
import { type Holder, heldBy } from "./holder.ts";
import type { Run } from "./journal.ts";
import { calendar, items, journal } from "./schema.ts";

/** Carries an erasure into a conversation's calendar, worklist, journal and proposals. What a colleague was sent is theirs. */
export async function blankOffice(tx: Database, blanking: Blanking): Promise<void> {
  const { conversation, isWhole } = blanking;
  const redact = isWhole ? () => ERASED : blanking.redact;

  await blankProposals(tx, conversation.id, redact);
  await blankCovers(tx, conversation, redact);

  if (isWhole) {
    await tx.delete(calendar).where(setByPeople(conversation));
    for (const table of [items, journal]) await tx.delete(table).where(heldBy(table, conversation));
  } else {
    await blankCalendar(tx, blanking);
    await blankWorklist(tx, blanking);
    await blankJournal(tx, blanking);
  }
}

async function blankCalendar(tx: Database, { conversation, since, redact }: Blanking): Promise<void> {
  const isSince = gte(calendar.createdAt, since);
  const entries = await tx
    .select()
    .from(calendar)
    .where(and(setByPeople(conversation), isSince));

  for (const { id, text } of entries) {
    const left = redact(text);

    if (isGone(left)) await tx.delete(calendar).where(eq(calendar.id, id));
    else if (left !== text) await tx.update(calendar).set({ text: left }).where(eq(calendar.id, id));
  }
}

async function blankWorklist(tx: Database, { conversation, since, redact }: Blanking): Promise<void> {
  const isSince = or(gte(items.touchedAt, since), gte(items.closedAt, since));
  const touched = await tx
    .select()
    .from(items)
    .where(and(heldBy(items, conversation), isSince));

  for (const { id, text, status, remark, pausedFor } of touched) {
    const before = { text, status, remark, pausedFor };
    const left = {
      text: redact(text),
      status: status && redact(status),
      remark: remark && redact(remark),
      pausedFor: pausedFor && redact(pausedFor),
    };

    if (isGone(left.text)) await tx.delete(items).where(eq(items.id, id));
    else if (!isDeepStrictEqual(before, left)) await tx.update(items).set(left).where(eq(items.id, id));
  }
}

async function blankJournal(tx: Database, { conversation, since, redact }: Blanking): Promise<void> {
  const runs = await tx
    .select()
    .from(journal)
    .where(and(heldBy(journal, conversation), gte(journal.at, since)));

  for (const { id, run } of runs) {
    const left: Run = {
      done: run.done.map(redact),
      touched: run.touched.map(redact),
      deferred: run.deferred.map(redact),
      next: redact(run.next),
    };
    if (!isDeepStrictEqual(run, left)) await tx.update(journal).set({ run: left }).where(eq(journal.id, id));
  }
}

function setByPeople(holder: Holder): SQL | undefined {
  return and(heldBy(calendar, holder), isNull(calendar.definedAs));
}

/** With nothing left to say, it must not go on waking the agent. */
function isGone(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text.replaceAll(ERASED, "")) && text.includes(ERASED);
}
