import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { type Page, type PageQuery, pageOf } from "@retinue/harness";
import type { Ontology } from "@retinue/memory";
import { type Database, randomId, type Store } from "@retinue/store";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import { type MemorySettings, memoryChanges, type NewPerson, newPerson, type Person } from "./person.ts";
import { agents, people, tokens } from "./schema.ts";
import { type Layout, ownSpace } from "./spaces/reach.ts";

/** The organisation's members. Each comes with a personal agent. */
export interface People {
  add(details: NewPerson): Promise<Person>;

  /** The administrator who runs Retinue on their own machine. `details` count only the first time. */
  owner(details: NewPerson): Promise<Person>;

  find(id: string): Promise<Person | undefined>;
  list(query: PageQuery): Promise<Page<Person>>;

  /** Changes the given settings of a person's own agent, and resolves to all of them. */
  setMemory(person: Person, changes: Partial<MemorySettings>): Promise<MemorySettings>;

  /** The token can't be read again. */
  issueToken(personId: string): Promise<string>;

  authenticate(token: string): Promise<Person | undefined>;
}

export interface PeopleOptions {
  readonly store: Store;
  readonly ontology: Ontology;
  readonly layout: Layout;
  /** Signs in an administrator of its own, so that whoever holds it reads nobody's conversation. */
  readonly adminToken?: string | undefined;
}

type Seat = typeof people.$inferSelect.seat;

const ID_LENGTH = 10;

export function createPeople(options: PeopleOptions): People {
  const { db, clock } = options.store;

  return {
    add: (details) => create(options, details, null),
    owner: (details) => seated(options, details, "owner"),
    find: (id) => findWhere(db, eq(people.id, id)),
    list: (query) => list(db, query),

    setMemory: ({ agent }, changes) =>
      db.transaction(async (tx) => {
        const given = Object.entries(memoryChanges.parse(changes)).filter(([, value]) => value !== undefined);
        const [held] = await tx.select().from(agents).where(eq(agents.id, agent.id)).for("no key update");
        const memory = { ...(held ?? agent).memory, ...Object.fromEntries(given) };

        await tx.update(agents).set({ memory }).where(eq(agents.id, agent.id));
        return memory;
      }),

    async issueToken(personId) {
      const token = `rtn_${randomBytes(32).toString("base64url")}`;
      await db
        .insert(tokens)
        .values({ hash: hashOf(token).toString("hex"), personId, createdAt: clock.now() });
      return token;
    },

    authenticate(token) {
      const hash = hashOf(token);
      if (options.adminToken && timingSafeEqual(hash, hashOf(options.adminToken))) {
        return seated(options, { name: "Administrator" }, "operator");
      }

      const holder = db
        .select({ id: tokens.personId })
        .from(tokens)
        .where(eq(tokens.hash, hash.toString("hex")));
      return findWhere(db, inArray(people.id, holder));
    },
  };
}

async function seated(options: PeopleOptions, details: NewPerson, seat: NonNullable<Seat>): Promise<Person> {
  return (await findWhere(options.store.db, eq(people.seat, seat))) ?? create(options, details, seat);
}

/** If another process fills the seat first, resolves to that person. */
async function create(
  { store, ontology, layout }: PeopleOptions,
  details: NewPerson,
  seat: Seat,
): Promise<Person> {
  const { name, timezone = Intl.DateTimeFormat().resolvedOptions().timeZone } = newPerson.parse(details);
  const id = `p${randomId(ID_LENGTH)}`;

  const added = await store.db.transaction(async (tx) => {
    const made = await tx
      .insert(people)
      .values({ id, name, timezone, seat, administrator: seat !== null, createdAt: store.clock.now() })
      .onConflictDoNothing({ target: people.seat })
      .returning();
    if (made.length > 0) await tx.insert(agents).values({ id: `a${randomId(ID_LENGTH)}`, personId: id });

    const person = await findWhere(tx, seat ? eq(people.seat, seat) : eq(people.id, id));
    if (!person) throw new Error("A person who was just added can't be found.");

    const memory = ontology.as({ agent: person.agent.ref, person: person.ref });
    await memory.record(tx, [{ op: "node", ref: "me", name: person.name, audience: "organisation" }]);
    return person;
  });

  await ownSpace(layout, added).folder.root();
  return added;
}

function list(db: Database, query: PageQuery): Promise<Page<Person>> {
  return pageOf(
    {
      position: people.position,
      positionOf: async (id) => (await rowsWhere(db, eq(people.id, id)))[0]?.people.position,
      select: async (bounds, order, limit) =>
        (
          await rowsWhere(db, and(...bounds))
            .orderBy(order)
            .limit(limit)
        ).map(personOf),
    },
    query,
  );
}

async function findWhere(db: Database, condition: SQL): Promise<Person | undefined> {
  const [row] = await rowsWhere(db, condition);
  return row && personOf(row);
}

function rowsWhere(db: Database, condition: SQL | undefined) {
  return db.select().from(people).innerJoin(agents, eq(agents.personId, people.id)).where(condition);
}

function personOf(row: Awaited<ReturnType<typeof rowsWhere>>[number]): Person {
  const { id, name, timezone, administrator } = row.people;
  const { instructions, memory } = row.agents;
  const agent = { id: row.agents.id, ref: `agent:${row.agents.id}`, instructions, memory };
  return { id, ref: `person:${id}`, name, timezone, administrator, agent };
}

/** Tokens are long and random, so a slow hash would add nothing. */
function hashOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
