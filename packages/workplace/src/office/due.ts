import type { Change } from "@retinue/harness/internal/office";
import { and, asc, eq, lte, type SQL } from "drizzle-orm";
import { heldBy, holderOf } from "./holder.ts";
import { officeLimits } from "./limits.ts";
import { localWords } from "./moments.ts";
import { nextTime } from "./recurrence.ts";
import { calendar, type EntryRow } from "./schema.ts";

export interface Due extends EntryRow {
  readonly nextAt: Date;
  readonly timezone: string;
}

/** Each entry moves on past now, however many of its times have gone by. */
export async function takeDue({ tx, conversation, now }: Change, which?: SQL): Promise<Due[]> {
  const entries = await tx
    .select()
    .from(calendar)
    .where(and(heldBy(calendar, holderOf(conversation)), lte(calendar.nextAt, now), which))
    .orderBy(asc(calendar.position))
    .for("update");
  const due = entries.map((entry) => ({
    ...entry,
    nextAt: entry.nextAt ?? now,
    timezone: entry.timezone ?? conversation.person.timezone,
  }));

  for (const { id, repeat, timezone } of due) {
    const its = eq(calendar.id, id);

    if (conversation.isRemoved) await tx.update(calendar).set({ nextAt: null }).where(its);
    else if (repeat === null) await tx.delete(calendar).where(its);
    else
      await tx
        .update(calendar)
        .set({ nextAt: nextTime(repeat, timezone, now) })
        .where(its);
  }
  return conversation.isRemoved ? [] : due;
}

export function lateness({ nextAt, timezone }: Due, now: Date): string | null {
  const isLate = now.getTime() - nextAt.getTime() > officeLimits.lateAfterMinutes * 60_000;
  return isLate ? `This is late: it was due ${localWords(nextAt, timezone)}.` : null;
}
