import type { Pending } from "@retinue/harness/internal";
import type { Change } from "@retinue/harness/internal/office";
import type { Database } from "@retinue/store";
import { asc, eq, lte } from "drizzle-orm";
import { serviceAgentById } from "../agents/finding.ts";
import { groupById } from "../groups/belonging.ts";
import { findEvenIfRemoved } from "../people/finding.ts";
import { takeDue } from "./due.ts";
import type { Holder } from "./holder.ts";
import { insertItem } from "./items.ts";
import { calendar } from "./schema.ts";

/** What has come due in a pause. */
export async function pendingEntries(db: Database, now: Date): Promise<Pending[]> {
  const due = await db
    .select()
    .from(calendar)
    .where(lte(calendar.nextAt, now))
    .orderBy(asc(calendar.position));

  return due.map(({ id, personId, agentId, kind, text }) => ({
    id,
    kind: "calendar",
    personId,
    agentId,
    what: `The ${kind} "${text}" is due`,
  }));
}

/** One that repeats comes due again at its next time. */
export async function dropEntry(change: Change, { id }: Pending): Promise<void> {
  const remark = "Whoever runs Retinue dropped it, as it may have been done already.";

  for (const { kind, text, nextAt } of await takeDue(change, eq(calendar.id, id))) {
    const ending = { outcome: "skipped", remark, closedAt: change.now } as const;
    if (kind !== "schedule") await insertItem(change, { kind, text, entryId: id, dueAt: nextAt, ...ending });
  }
}

/** A member, a guest or a channel, and the agent unless it is a personal one. */
export async function nameOfHolder(db: Database, { personId, agentId }: Holder): Promise<string> {
  const group = await groupById(db, personId);
  const name = group ? `#${group.name}` : ((await findEvenIfRemoved(db, personId))?.person.name ?? personId);
  const agent = await serviceAgentById(db, agentId);

  return agent ? `${name}, with ${agent.definition.name}` : name;
}
