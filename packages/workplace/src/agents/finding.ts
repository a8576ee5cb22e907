import type { HeldDay } from "@retinue/harness/internal";
import type { Database } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { keyOf } from "../name.ts";
import { people } from "../schema.ts";
import type { Definition } from "./definition.ts";
import { serviceAgents } from "./schema.ts";

export interface ServiceAgent {
  readonly id: string;
  readonly ref: string;
  readonly handle: string;
  readonly definition: Definition;
  readonly version: number;
  /** Who answers for it: the person whom its definition names, or else the longest-serving administrator. */
  readonly owner: { readonly id: string; readonly name: string };
  /** Its definition's, or else its owner's. */
  readonly timezone: string;
  /** It comes with its owner's zone, so that a change of theirs starts no new day of its budget. */
  readonly heldDay: HeldDay | null;
  readonly isRetired: boolean;
}

const inService = prebuilt((db) => rowsWhere(db, isNull(serviceAgents.retiredAt)));
const withId = prebuilt((db, { id }: Given<{ id: string }>) => rowsWhere(db, eq(serviceAgents.id, id)));

/** Those in service, oldest first. Until Retinue has an administrator, there are none. */
export function allServiceAgents(db: Database): Promise<ServiceAgent[]> {
  return inService(db, {}).then((rows) => rows.map(agentOf));
}

/** Retired or not. */
export async function serviceAgentById(db: Database, id: string): Promise<ServiceAgent | undefined> {
  return (await withId(db, { id })).map(agentOf)[0];
}

/** One in service, by its id, its handle or its name, in any letter case. */
export async function serviceAgentCalled(db: Database, text: string): Promise<ServiceAgent | undefined> {
  const all = await allServiceAgents(db);
  const key = keyOf(text);

  return (
    all.find(({ id, handle }) => id === text || keyOf(handle) === key) ??
    all.find(({ definition }) => keyOf(definition.name) === key)
  );
}

/** As `serviceAgentCalled`, where an id finds one that is retired too. */
export async function serviceAgentEvenIfRetired(
  db: Database,
  text: string,
): Promise<ServiceAgent | undefined> {
  return (await serviceAgentById(db, text)) ?? serviceAgentCalled(db, text);
}

function rowsWhere(db: Database, condition: SQL) {
  const isNamed = eq(people.id, serviceAgents.ownerId);
  const owner = db
    .select({ id: people.id, name: people.name, timezone: people.timezone, heldDay: people.heldDay })
    .from(people)
    .where(and(isNull(people.removedAt), sql`(${isNamed} or ${people.administrator})`))
    .orderBy(
      sql`(${isNamed}) is true desc`,
      sql`${people.seat} is not distinct from 'operator'`,
      people.position,
    )
    .limit(1)
    .as("owner");

  return db
    .select()
    .from(serviceAgents)
    .innerJoinLateral(owner, sql`true`)
    .where(condition)
    .orderBy(serviceAgents.position);
}

function agentOf({
  service_agents: agent,
  owner,
}: Awaited<ReturnType<typeof rowsWhere>>[number]): ServiceAgent {
  const { id, handle, definition, version, retiredAt } = agent;

  return {
    id,
    ref: `agent:${id}`,
    handle,
    definition,
    version,
    owner: { id: owner.id, name: owner.name },
    timezone: definition.timezone ?? owner.timezone,
    heldDay: definition.timezone ? null : owner.heldDay,
    isRetired: retiredAt !== null,
  };
}
