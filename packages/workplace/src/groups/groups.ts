import { randomUUID } from "node:crypto";
import type { Page, PageQuery } from "@retinue/harness/internal";
import type { Ontology } from "@retinue/memory";
import type { Store } from "@retinue/store";
import { eq } from "drizzle-orm";
import { covers } from "../cover/schema.ts";
import { checkedName, keyOf } from "../name.ts";
import type { People } from "../people/people.ts";
import { memoryOf, type Person } from "../people/person.ts";
import { checkAdministrator, WorkplaceError } from "../workplace-error.ts";
import { agentsIn } from "./belonging.ts";
import {
  type Group,
  type GroupMember,
  type GroupQuery,
  groupNamed,
  listGroups,
  listMembers,
} from "./listing.ts";
import { join, leave, type Place } from "./membership.ts";
import { groups } from "./schema.ts";

/**
 * The groups as one person has them. An administrator sees them all, and alone can change them. Anyone else sees
 * their own. A name may be given in any letter case, and a refusal is a `WorkplaceError`.
 */
export interface Groups {
  /** A name that was ever used is a conflict, so that nobody takes an old group for a new one. */
  create(name: string, options?: { readonly open?: boolean | undefined }): Promise<Group>;

  get(name: string): Promise<Group>;
  list(query: GroupQuery): Promise<Page<Group>>;
  members(name: string, query: PageQuery): Promise<Page<GroupMember>>;
  /** The service agents that are in it. */
  agents(name: string): Promise<GroupMember[]>;

  /** Both resolve to whether anything changed. Memory follows from the next call on. */
  addMember(name: string, personId: string): Promise<boolean>;
  removeMember(name: string, personId: string): Promise<boolean>;
}

export interface GroupsOptions {
  readonly store: Store;
  /** It must have been made with `memberships`. */
  readonly ontology: Ontology;
  readonly people: People;
}

export function groupsOf({ store, ontology, people }: GroupsOptions, caller: Person): Groups {
  const { db, clock } = store;

  async function get(name: string): Promise<Group> {
    const group = await groupNamed(db, caller, name);
    if (!group) throw new WorkplaceError("not-found", `You know of no group ${JSON.stringify(name)}.`);

    return group;
  }

  async function placeOf(name: string, personId: string): Promise<Place> {
    const group = await get(name);
    checkAdministrator(caller, "change who is in a group");
    if (group.open) {
      throw new WorkplaceError(
        "invalid",
        `"${group.name}" is an open group: every member is in it, so nobody can be added or removed.`,
      );
    }
    if ((await db.$count(covers, eq(covers.groupName, group.name))) > 0)
      throw new WorkplaceError(
        "forbidden",
        `"${group.name}" belongs to a cover, which alone decides who is in it.`,
      );

    const person = await people.find(personId);
    if (!person) throw new WorkplaceError("not-found", `Nobody has the id ${JSON.stringify(personId)}.`);

    return { person, memory: memoryOf(ontology, person), groupName: group.name };
  }

  return {
    async create(typed, { open = false } = {}) {
      checkAdministrator(caller, "create a group");
      const name = checkedName(typed, "A group");
      const row = { id: randomUUID(), name, key: keyOf(name), open, createdAt: clock.now() };

      const made = await db.insert(groups).values(row).onConflictDoNothing().returning();
      const group = await get(name);
      if (made.length === 0) throw taken(group);

      return group;
    },

    get,
    list: (query) => listGroups(db, caller, query),
    members: async (name, query) => listMembers(db, await get(name), query),

    async agents(name) {
      const found = await agentsIn(db, await get(name));
      return found.map(({ id, ref, definition }) => ({ id, ref, name: definition.name }));
    },

    async addMember(name, personId) {
      const place = await placeOf(name, personId);
      return db.transaction((tx) => join(tx, place));
    },

    async removeMember(name, personId) {
      const place = await placeOf(name, personId);
      return db.transaction((tx) => leave(tx, place));
    },
  };
}

function taken({ name }: Group): WorkplaceError {
  return new WorkplaceError(
    "conflict",
    `There is already a group "${name}". Whoever joins it can read all that was ever shared with it, ` +
      "so give a new group another name.",
  );
}
