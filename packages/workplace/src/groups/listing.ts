import { type Page, type PageQuery, pageOf } from "@retinue/harness/internal";
import type { Database } from "@retinue/store";
import { and, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { keyOf } from "../name.ts";
import { isMember } from "../people/finding.ts";
import type { Person } from "../people/person.ts";
import { people } from "../schema.ts";
import type { GroupRow } from "./belonging.ts";
import { refOf } from "./membership.ts";
import { groups, members } from "./schema.ts";

export interface Group extends GroupRow {
  /** Its node in the ontology, and its audience. */
  readonly ref: string;
  /** Whether the caller is in it. */
  readonly member: boolean;
}

export type GroupMember = Pick<Person, "id" | "ref" | "name">;

export interface GroupQuery extends PageQuery {
  /** Leaves out the groups that an administrator isn't in. */
  readonly mine?: boolean | undefined;
}

export async function groupNamed(db: Database, caller: Person, name: string): Promise<Group | undefined> {
  const [row] = await seenBy(db, caller, [eq(groups.key, keyOf(name))]);
  return row && groupOf(row);
}

export function listGroups(db: Database, caller: Person, query: GroupQuery): Promise<Page<Group>> {
  const narrowing = query.mine ? [isTheirs(caller)] : [];

  return pageOf(
    {
      position: groups.position,
      positionOf: async (id) => (await seenBy(db, caller, [eq(groups.id, id)]))[0]?.groups.position,
      async select(bounds, order, limit) {
        const rows = await seenBy(db, caller, [...narrowing, ...bounds])
          .orderBy(order)
          .limit(limit);
        return rows.map(groupOf);
      },
    },
    query,
  );
}

export function listMembers(db: Database, group: Group, query: PageQuery): Promise<Page<GroupMember>> {
  const position = group.open ? people.position : members.position;
  const isIn = group.open ? isMember : isNotNull(members.personId);

  const membersWhere = (conditions: SQL[]) =>
    db
      .select({ id: people.id, name: people.name, position })
      .from(people)
      .leftJoin(members, and(eq(members.personId, people.id), eq(members.groupName, group.name)))
      .where(and(isIn, ...conditions));

  return pageOf(
    {
      position,
      positionOf: async (id) => (await membersWhere([eq(people.id, id)]))[0]?.position ?? undefined,

      async select(bounds, order, limit) {
        const found = await membersWhere(bounds).orderBy(order).limit(limit);
        return found.map(({ id, name }) => ({ id, ref: `person:${id}`, name }));
      },
    },
    query,
  );
}

/** Every group is read through here, so none is seen by anyone but its members and the administrators. */
function seenBy(db: Database, caller: Person, conditions: SQL[]) {
  return db
    .select()
    .from(groups)
    .leftJoin(members, and(eq(members.groupName, groups.name), eq(members.personId, caller.id)))
    .where(and(caller.administrator ? undefined : isTheirs(caller), ...conditions));
}

function isTheirs({ kind }: Person): SQL {
  return kind === "member" ? sql`(${groups.open} or ${isNotNull(members.personId)})` : sql`false`;
}

function groupOf(row: Awaited<ReturnType<typeof seenBy>>[number]): Group {
  const { id, name, open } = row.groups;
  return { id, name, open, ref: refOf(name), member: open || row.group_members !== null };
}
