import type { Database } from "@retinue/store";
import { and, type Column, eq, inArray, type SQL } from "drizzle-orm";
import { serviceAgentEvenIfRetired } from "../agents/finding.ts";
import type { Person } from "../people/person.ts";
import { people } from "../schema.ts";
import type { Holder } from "./holder.ts";
import { type Counterpart, readableBy } from "./readers.ts";

/** One agent's conversations, as far as a member may read them. The member's own comes first. */
export interface Scope {
  readonly agentId: string;
  readonly places: readonly Counterpart[];
}

/** Undefined if they know of no such agent. */
export async function scopeFor(db: Database, caller: Person, called: string): Promise<Scope | undefined> {
  const { kind, id, name } = caller;
  if (called === "me" || called === caller.agent.id)
    return { agentId: caller.agent.id, places: [{ kind, id, name }] };

  const agent = await serviceAgentEvenIfRetired(db, called);
  if (!agent) return undefined;

  const guests = agent.owner.id === id ? await guestsOf(db, agent.id) : [];
  return { agentId: agent.id, places: [...(await readableBy(db, caller, agent)), ...guests] };
}

export function within(
  table: Readonly<Record<keyof Holder, Column>>,
  { agentId, places }: Scope,
): SQL | undefined {
  const readers = places.map(({ id }) => id);
  return and(eq(table.agentId, agentId), inArray(table.personId, readers));
}

async function guestsOf(db: Database, agentId: string): Promise<Counterpart[]> {
  const guests = await db.select().from(people).where(eq(people.guestOf, agentId));
  return guests.map(({ id, name }) => ({ kind: "guest", id, name }));
}
