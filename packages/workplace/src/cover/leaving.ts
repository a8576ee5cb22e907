import type { Memory } from "@retinue/memory";
import type { Database } from "@retinue/store";
import { and, eq, isNull, or } from "drizzle-orm";
import { type ServiceAgent, serviceAgentById } from "../agents/finding.ts";
import { followOwners } from "../agents/ownership.ts";
import { proposals, serviceAgents } from "../agents/schema.ts";
import { newItemId } from "../office/items.ts";
import { chatOf, post } from "../office/letters.ts";
import { daysAfter, officeLimits } from "../office/limits.ts";
import { calendar, items } from "../office/schema.ts";
import { findWhere } from "../people/finding.ts";
import type { Person } from "../people/person.ts";
import { people } from "../schema.ts";
import { chatWith } from "./agenda.ts";
import { endCover, runningCovers } from "./ending.ts";
import { type Legacy, legacyOf } from "./legacy.ts";
import { move } from "./moving.ts";
import { inherited, news } from "./notices.ts";
import { covers, newCoverId } from "./schema.ts";

export interface Leaving {
  readonly leaver: Person;
  readonly successor: Person;
  /** The leaver's. */
  readonly memory: Memory;
  readonly now: Date;
}

/** In the transaction that removes someone: with their conversations locked, and while they still have their tasks. */
export async function reassignWork(tx: Database, leaving: Leaving): Promise<void> {
  await settleCovers(tx, leaving);

  const legacy = await legacyOf(tx, leaving.leaver, leaving.successor);
  await pass(tx, leaving, legacy.passing);
  await windUp(tx, leaving, legacy.ending);
}

async function settleCovers(tx: Database, { leaver, memory, now }: Leaving): Promise<void> {
  const isTheirs = or(eq(covers.personId, leaver.id), eq(covers.giverId, leaver.id));

  for (const cover of await runningCovers(tx, isTheirs)) {
    const its = eq(covers.id, cover.id);

    if (cover.giverId === leaver.id) {
      await tx.update(covers).set({ until: null }).where(its);
      if (cover.until)
        await post(tx, cover, news(`${leaver.name} has left, so "${cover.subject}" is now yours for good.`));
    } else if (await findWhere(tx, eq(people.id, cover.giverId))) {
      await endCover(tx, cover, { outcome: "ended", cause: `${leaver.name} has left.`, now, memory });
    } else {
      await tx.update(covers).set({ outcome: "ended", endedAt: now }).where(its);
    }
  }
}

/** It heeds no list's limit. All but the requests come as a cover, so that they wait for the successor's consent. */
async function pass(tx: Database, leaving: Leaving, passing: Legacy["passing"]): Promise<void> {
  const { leaver, successor, now } = leaving;
  const rows = [...passing.entries, ...passing.items, ...passing.requests];
  const ids = rows.map(({ id }) => id);

  for (const agentId of new Set(rows.map((row) => row.agentId))) {
    const to = agentId === leaver.agent.id ? chatWith(successor) : { personId: successor.id, agentId };
    await move(tx, { from: { personId: leaver.id, agentId }, to, name: successor.name }, ids);
  }

  const toDos = await toDosFor(tx, leaving, passing.tasks);
  const moved = [...[...passing.entries, ...passing.items].map(({ id }) => id), ...toDos];
  if (moved.length === 0) return;

  const counts = { task: toDos.length, calendar: passing.entries.length, worklist: passing.items.length };
  const contents = { subject: `What ${leaver.name} left open`, counts, moved, stopped: {} };
  const [cover] = await tx
    .insert(covers)
    .values({ id: newCoverId(), giverId: leaver.id, ...chatWith(successor), ...contents, createdAt: now })
    .returning();
  if (cover) await post(tx, cover, inherited(cover, leaver));
}

/** Of a task, only the title passes. Resolves to the to-dos' ids. */
async function toDosFor(
  tx: Database,
  { leaver, successor, now }: Leaving,
  tasks: Legacy["passing"]["tasks"],
): Promise<string[]> {
  const toDos = tasks.map(({ title }) => ({
    id: newItemId(),
    ...chatWith(successor),
    kind: "to-do" as const,
    text: `${leaver.name} left this task unfinished: ${title}`,
    checkAt: daysAfter(now, officeLimits.checkDays),
    giveUpAt: daysAfter(now, officeLimits.giveUpDays),
    createdAt: now,
    touchedAt: now,
  }));

  if (toDos.length > 0) await tx.insert(items).values(toDos);
  return toDos.map(({ id }) => id);
}

async function windUp(tx: Database, { leaver, now }: Leaving, ending: Legacy["ending"]): Promise<void> {
  const skipped = { outcome: "skipped", remark: `${leaver.name} has left.` } as const;

  for (const { id, kind, twin } of ending.items) {
    await tx
      .update(items)
      .set({ ...skipped, closedAt: now })
      .where(eq(items.id, id));

    if (twin && kind === "request") await post(tx, twin, { kind: "answer", item: twin.id, ...skipped });
    else if (twin) await post(tx, twin, { kind: "withdrawal", item: twin.id });
  }
  await tx.delete(calendar).where(and(eq(calendar.personId, leaver.id), isNull(calendar.definedAs)));
}

/** Once the leaver is marked as removed. An agent whose definition names no owner goes to the next administrator. */
export async function passAgents(
  tx: Database,
  { leaver, successor }: Leaving,
  agents: readonly ServiceAgent[],
): Promise<void> {
  await tx.update(serviceAgents).set({ ownerId: successor.id }).where(eq(serviceAgents.ownerId, leaver.id));

  for (const { id, definition } of agents) {
    const { owner = successor } = (await serviceAgentById(tx, id)) ?? {};
    const open = await tx.$count(proposals, and(eq(proposals.agentId, id), eq(proposals.state, "open")));
    const text = `${leaver.name} has left, so you now own ${definition.name}.${open > 0 ? ` Proposals that wait for you: ${open}.` : ""}`;

    const itsDuties = and(eq(calendar.personId, leaver.id), eq(calendar.agentId, id));
    await tx.update(calendar).set({ personId: owner.id }).where(itsDuties);
    await post(tx, await chatOf(tx, owner.id), { kind: "news", notice: { text } });
  }
  await followOwners(tx);
}
