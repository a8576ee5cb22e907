import { dismiss, type Page, type PageQuery } from "@retinue/harness/internal";
import type { Database } from "@retinue/store";
import { randomId } from "@retinue/store/internal";
import { eq } from "drizzle-orm";
import { announceRevocation } from "../access/caller.ts";
import { type Code, issueCode } from "../access/codes.ts";
import { devices, signInCodes, tokens } from "../access/schema.ts";
import { type ServiceAgent, serviceAgentById, serviceAgentEvenIfRetired } from "../agents/finding.ts";
import type { AgentRegistry } from "../agents/registry.ts";
import { nameNode, type PeopleOptions } from "../people/people.ts";
import { type NewPerson, newPerson, type Person } from "../people/person.ts";
import { people } from "../schema.ts";
import { ownSpace } from "../spaces/reach.ts";
import { pairSpaceId } from "../spaces/service.ts";
import { WorkplaceError } from "../workplace-error.ts";
import { findGuest, listGuests } from "./finding.ts";

/**
 * The guests of the service agents that one person owns, or for an administrator, of all. An agent is given by its
 * id, handle or name. A refusal is a `WorkplaceError`.
 */
export interface Guests {
  /** They get the agent's time zone unless given another. */
  admit(agent: string, details: NewPerson): Promise<Person>;
  list(agent: string, query: PageQuery): Promise<Page<Person>>;
  /** For a link that signs the guest in once. It replaces any that is still unused. */
  issueCode(id: string): Promise<Code>;
  /** For good. Their tokens, devices and work end at once. */
  remove(id: string): Promise<Person>;
}

/** A guest gets their link by mail, and may open it days later. */
export const GUEST_LINK_DAYS = 7;

export function guestsFor(
  options: PeopleOptions,
  registry: Pick<AgentRegistry, "sync">,
  caller: Person,
): Guests {
  const { store, layout } = options;
  const { db, clock } = store;
  const answersFor = ({ owner }: ServiceAgent): boolean => caller.administrator || owner.id === caller.id;

  async function hostCalled(text: string): Promise<ServiceAgent> {
    // Its file may have been written a moment ago, or while nothing was running.
    await registry.sync();

    const agent = await serviceAgentEvenIfRetired(db, text);
    if (!agent) throw new WorkplaceError("not-found", `There is no service agent ${JSON.stringify(text)}.`);
    if (answersFor(agent)) return agent;

    const { name } = agent.definition;
    throw new WorkplaceError("forbidden", `Only its owner or an administrator can see to ${name}'s guests.`);
  }

  async function theirGuest(id: string): Promise<{ guest: Person; host: ServiceAgent }> {
    const found = await findGuest(db, id);
    const host = found && !found.isRemoved && (await serviceAgentById(db, found.person.agent.id));
    if (host && answersFor(host)) return { guest: found.person, host };

    throw new WorkplaceError("not-found", `You know of no guest ${JSON.stringify(id)}.`);
  }

  return {
    async admit(agent, details) {
      const host = await hostCalled(agent);
      checkAdmitsGuests(host);

      const guest = await db.transaction((tx) => enrolGuest(tx, options, host, details));
      await ownSpace(layout, { id: pairSpaceId(guest.id, host.id) }).folder.root();
      return guest;
    },

    list: async (agent, query) => listGuests(db, (await hostCalled(agent)).id, query),

    async issueCode(id) {
      const { guest, host } = await theirGuest(id);
      checkAdmitsGuests(host);

      await db.delete(signInCodes).where(eq(signInCodes.personId, id));
      return issueCode(store, { person: guest }, GUEST_LINK_DAYS * 24 * 60);
    },

    async remove(id) {
      const { guest } = await theirGuest(id);

      const interrupt = await db.transaction(async (tx) => {
        await tx.update(people).set({ removedAt: clock.now() }).where(eq(people.id, id));
        for (const table of [signInCodes, devices, tokens])
          await tx.delete(table).where(eq(table.personId, id));

        return dismiss(tx, store, id);
      });

      interrupt();
      announceRevocation(store, id);
      return guest;
    },
  };
}

function checkAdmitsGuests({ definition, handle, isRetired }: ServiceAgent): void {
  if (isRetired) throw new WorkplaceError("conflict", `${definition.name} is retired, and admits no guests.`);
  if (definition.guests) return;

  throw new WorkplaceError(
    "conflict",
    `${definition.name} admits no guests. To change that, write "guests: true" in agents/${handle}.md.`,
  );
}

async function enrolGuest(
  tx: Database,
  { store, ontology }: PeopleOptions,
  host: ServiceAgent,
  details: NewPerson,
): Promise<Person> {
  const { name, timezone = host.timezone } = newPerson.parse(details);
  const id = `g${randomId(10)}`;
  const standing = { guestOf: host.id, administrator: false, welcomed: true };

  await tx.insert(people).values({ id, name, timezone, ...standing, createdAt: store.clock.now() });
  const found = await findGuest(tx, id);
  if (!found) throw new Error("A guest who was just added can't be found.");

  await nameNode(tx, ontology, found.person);
  return found.person;
}
