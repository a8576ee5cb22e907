import { type Page, type PageQuery, pageOf } from "@retinue/harness/internal";
import type { Database } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { findGuest } from "../guests/finding.ts";
import { agents, people } from "../schema.ts";
import type { Person } from "./person.ts";

const isPresent = isNull(people.removedAt);

/** Whether a row of `people` is a member of the organisation now. */
export const isMember: SQL = sql`(${isPresent} and ${isNull(people.guestOf)})`;

const withId = prebuilt((db, { id }: Given<{ id: string }>) => rowsWhere(db, eq(people.id, id)));

/** Never a guest or someone who was removed, so that whatever finds a person through here has shut them out. */
export async function findWhere(db: Database, condition: SQL): Promise<Person | undefined> {
  const [row] = await rowsWhere(db, and(condition, isPresent));
  return row && personOf(row);
}

/** Whoever may sign in now: a member, or a guest whose agent admits them. */
export async function findAdmitted(db: Database, id: string): Promise<Person | undefined> {
  const [member] = await withId(db, { id });
  if (member?.people.removedAt === null) return personOf(member);

  const guest = await findGuest(db, id);
  return guest?.isAdmitted ? guest.person : undefined;
}

/** A member or a guest. The sessions of someone who was removed still have to be wound up. */
export async function findEvenIfRemoved(
  db: Database,
  id: string,
): Promise<{ person: Person; isRemoved: boolean } | undefined> {
  const [row] = await withId(db, { id });
  return row ? { person: personOf(row), isRemoved: row.people.removedAt !== null } : findGuest(db, id);
}

export function listPeople(db: Database, query: PageQuery): Promise<Page<Person>> {
  return pageOf(
    {
      position: people.position,
      positionOf: async (id) => (await rowsWhere(db, eq(people.id, id)))[0]?.people.position,
      async select(bounds, order, limit) {
        const rows = await rowsWhere(db, and(isPresent, ...bounds))
          .orderBy(order)
          .limit(limit);
        return rows.map(personOf);
      },
    },
    query,
  );
}

export async function findEveryone(db: Database): Promise<Person[]> {
  return (await rowsWhere(db, isPresent).orderBy(people.position)).map(personOf);
}

function rowsWhere(db: Database, condition: SQL | undefined) {
  return db.select().from(people).innerJoin(agents, eq(agents.personId, people.id)).where(condition);
}

function personOf(row: Awaited<ReturnType<typeof rowsWhere>>[number]): Person {
  const { id, name, timezone, administrator, seat, welcomed, heldDay } = row.people;
  const { instructions, memory } = row.agents;
  const agent = { id: row.agents.id, ref: `agent:${row.agents.id}`, instructions, memory };
  const standing = { administrator, owner: seat === "owner", operator: seat === "operator", welcomed };
  return { kind: "member", id, ref: `person:${id}`, name, timezone, heldDay, ...standing, agent };
}
