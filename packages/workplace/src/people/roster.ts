import { dismiss, restartWorkers } from "@retinue/harness/internal";
import type { Database } from "@retinue/store";
import { eq } from "drizzle-orm";
import { announceRevocation } from "../access/caller.ts";
import { devices, invitations, signInCodes, tokens } from "../access/schema.ts";
import { agentsOwnedBy, followOwners } from "../agents/ownership.ts";
import { type Leaving, passAgents, reassignWork } from "../cover/leaving.ts";
import { type Departure, departureOf } from "../cover/legacy.ts";
import { leave } from "../groups/membership.ts";
import { members } from "../groups/schema.ts";
import { announceLetters } from "../office/letters.ts";
import { people } from "../schema.ts";
import { mounts } from "../spaces/schema.ts";
import { secrets } from "../vault/schema.ts";
import { checkAdministrator, WorkplaceError } from "../workplace-error.ts";
import { findWhere } from "./finding.ts";
import type { PeopleOptions } from "./people.ts";
import { memoryOf, type Person } from "./person.ts";

/** What an administrator can do to a colleague. */
export interface Roster {
  setAdministrator(id: string, administrator: boolean): Promise<Person>;
  /** What `remove` would do, in counts. Changes nothing. */
  departure(id: string, successorId?: string): Promise<Departure>;
  /**
   * For good. What they shared stays, and what was private stays stored, with nobody left who can read it. Their
   * open work for the organisation goes to the successor, who is the caller unless another is given.
   */
  remove(id: string, successorId?: string): Promise<Person>;
}

const SEATS = {
  owner: "The owner",
  operator: "The administrator that RETINUE_ADMIN_TOKEN signs in",
} as const;

export function rosterFor(options: PeopleOptions, caller: Person): Roster {
  const { store } = options;

  return {
    async setAdministrator(id, administrator) {
      checkAdministrator(caller, "change who is an administrator");

      return store.db.transaction(async (tx) => {
        const { person, seat } = await locked(tx, id);
        if (seat && !administrator) throw new WorkplaceError("forbidden", `${SEATS[seat]} can't be demoted.`);

        await tx.update(people).set({ administrator }).where(eq(people.id, id));
        if (person.administrator && !administrator) await restartWorkers(tx, store, id);
        if (!administrator) await tx.delete(invitations).where(eq(invitations.authorId, id));
        await followOwners(tx);
        return { ...person, administrator };
      });
    },

    async departure(id, successorId = caller.id) {
      checkAdministrator(caller, "remove people");

      return store.db.transaction(async (tx) => {
        const { leaver, successor } = await parting(tx, caller, id, successorId);
        return departureOf(tx, leaver, successor);
      });
    },

    async remove(id, successorId = caller.id) {
      checkAdministrator(caller, "remove people");

      const { leaver, interrupt } = await store.db.transaction(async (tx) => {
        const { leaver, successor } = await parting(tx, caller, id, successorId);
        const memory = memoryOf(options.ontology, leaver);
        const leaving = { leaver, successor, memory, now: store.clock.now() };
        const owned = await agentsOwnedBy(tx, id);

        // Their conversations are locked before memory is, as everywhere.
        const interrupt = await dismiss(tx, store, id, () => reassignWork(tx, leaving));
        await leaveGroups(tx, leaving);
        await shutOut(tx, id, leaving.now);
        await passAgents(tx, leaving, owned);
        return { leaver, interrupt };
      });

      interrupt();
      announceRevocation(store, id);
      announceLetters(store);
      return leaver;
    },
  };
}

/** Both are locked in one order, so that two removals can't each leave their work to the other. */
async function parting(
  tx: Database,
  caller: Person,
  id: string,
  successorId: string,
): Promise<Pick<Leaving, "leaver" | "successor">> {
  for (const one of [id, successorId].sort())
    await tx
      .select()
      .from(people)
      .where(eq(people.id, one))
      .for(one === id ? "no key update" : "share");

  const { person: leaver, seat } = await locked(tx, id);
  if (seat) throw new WorkplaceError("forbidden", `${SEATS[seat]} can't be removed.`);
  if (id === caller.id)
    throw new WorkplaceError("forbidden", "You can't remove yourself. Ask another administrator.");

  const successor = await findWhere(tx, eq(people.id, successorId));
  if (!successor || successorId === id)
    throw new WorkplaceError(
      "invalid",
      `The successor must be a member who stays, and ${JSON.stringify(successorId)} is none.`,
    );

  return { leaver, successor };
}

async function locked(tx: Database, id: string): Promise<{ person: Person; seat?: keyof typeof SEATS }> {
  const [row] = await tx.select().from(people).where(eq(people.id, id)).for("no key update");
  const person = await findWhere(tx, eq(people.id, id));
  if (!person) throw new WorkplaceError("not-found", `Nobody has the id ${JSON.stringify(id)}.`);

  return row?.seat ? { person, seat: row.seat } : { person };
}

async function leaveGroups(tx: Database, { leaver: person, memory }: Leaving): Promise<void> {
  const theirs = await tx.select().from(members).where(eq(members.personId, person.id));

  for (const { groupName } of theirs) await leave(tx, { person, memory, groupName });
}

async function shutOut(tx: Database, id: string, now: Date): Promise<void> {
  await tx.update(people).set({ removedAt: now }).where(eq(people.id, id));

  for (const table of [signInCodes, devices, tokens, mounts])
    await tx.delete(table).where(eq(table.personId, id));
  await tx.delete(invitations).where(eq(invitations.authorId, id));
  await tx.delete(secrets).where(eq(secrets.owner, id));
}
