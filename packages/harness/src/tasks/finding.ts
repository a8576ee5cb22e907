import { terms } from "@retinue/memory";
import type { Database } from "@retinue/store";
import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { distance } from "fastest-levenshtein";
import { sharedTerms } from "../likeness.ts";
import { type Page, type PageQuery, pageOf } from "../page.ts";
import { tasks } from "../schema.ts";
import { OPEN_STATES, type Task, type TaskRow, type TaskState, taskOf } from "./task.ts";

export interface TaskQuery extends PageQuery {
  readonly state?: TaskState | undefined;
}

type Named = Pick<TaskRow, "id" | "title">;

const CONSIDERED_FOR_NEAR_MATCH = 2000;
const NEAR_MATCHES = 5;

export async function findTask(db: Database, ...conditions: SQL[]): Promise<TaskRow | undefined> {
  const [row] = await db
    .select()
    .from(tasks)
    .where(and(...conditions))
    .orderBy(desc(tasks.position))
    .limit(1);
  return row;
}

export function listTasks(db: Database, personId: string, query: TaskQuery): Promise<Page<Task>> {
  const mine = eq(tasks.personId, personId);

  return pageOf(
    {
      position: tasks.position,
      positionOf: async (id) => (await findTask(db, mine, eq(tasks.id, id)))?.position,
      async select(bounds, order, limit) {
        const rows = await db
          .select()
          .from(tasks)
          .where(and(mine, query.state && eq(tasks.state, query.state), ...bounds))
          .orderBy(order)
          .limit(limit);
        return rows.map(taskOf);
      },
    },
    query,
  );
}

/** A conversation's tasks, open ones first and then the most recently changed, and how many there are in all. */
export async function currentTasks(
  db: Database,
  conversationId: string,
  { limit, search = "" }: { limit: number; search?: string | undefined },
): Promise<{ rows: TaskRow[]; total: number }> {
  const matching = and(
    eq(tasks.conversationId, conversationId),
    sql`strpos(lower(${tasks.title}), lower(${sql.param(search, tasks.title)})) > 0`,
  );
  const rows = await db
    .select()
    .from(tasks)
    .where(matching)
    .orderBy(desc(inArray(tasks.state, [...OPEN_STATES])), desc(tasks.updatedAt))
    .limit(limit);

  return { rows, total: await db.$count(tasks, matching) };
}

/** The tasks that a model most likely meant by an id that doesn't exist. */
export async function nearMatches(db: Database, conversationId: string, wanted: string): Promise<Named[]> {
  const candidates = await db
    .select({ id: tasks.id, title: tasks.title })
    .from(tasks)
    .where(eq(tasks.conversationId, conversationId))
    .orderBy(desc(tasks.updatedAt))
    .limit(CONSIDERED_FOR_NEAR_MATCH);

  const words = new Set(terms(wanted));
  const nearness = ({ id, title }: Named): number =>
    Math.max(0, 4 - distance(id, wanted)) + sharedTerms(words, title);

  return candidates
    .map((task) => ({ task, nearness: nearness(task) }))
    .sort((a, b) => b.nearness - a.nearness)
    .slice(0, NEAR_MATCHES)
    .map(({ task }) => task);
}
