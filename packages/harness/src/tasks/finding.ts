import { terms } from "@retinue/memory/internal";
import type { Database } from "@retinue/store";
import { and, asc, type Column, desc, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import { distance } from "fastest-levenshtein";
import { isAmong } from "../among.ts";
import { sharedTerms } from "../likeness.ts";
import { type Page, type PageQuery, pageOf } from "../page.ts";
import { tasks } from "../schema.ts";
import { holdsWords } from "../searching.ts";
import { whileOpen } from "./states.ts";
import { summaryOf, type Task, type TaskRow, type TaskState, type TaskSummary, taskOf } from "./task.ts";

export interface TaskQuery extends PageQuery {
  /** `open` is queued, running or waiting. */
  readonly state?: TaskState | "open" | undefined;
  /** Words that its title and id have to hold between them. */
  readonly search?: string | undefined;
  /** Only those that wait for an answer, an approval or a budget. */
  readonly needsYou?: boolean | undefined;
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

export function taskById(db: Database, id: string): Promise<TaskRow | undefined> {
  return findTask(db, eq(tasks.id, id));
}

/** For a task that the caller has already found. */
export async function existingTask(db: Database, id: string): Promise<TaskRow> {
  const task = await taskById(db, id);
  if (!task) throw new Error(`Task ${id} has vanished.`);
  return task;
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
          .where(and(mine, filterOf(query), ...bounds))
          .orderBy(order)
          .limit(limit);
        return rows.map(taskOf);
      },
    },
    query,
  );
}

function filterOf({ state, search = "", needsYou }: TaskQuery): SQL | undefined {
  const withId = (title: Column): SQL => sql`(${tasks.id} || ' ' || ${title})`;

  return and(
    state === "open" ? whileOpen : state && eq(tasks.state, state),
    needsYou ? and(whileOpen, inArray(tasks.waitingFor, ["answer", "approval", "budget"])) : undefined,
    holdsWords(search, withId(tasks.title), withId(tasks.folded)),
  );
}

/** By the id of the message that asked for them, oldest first. */
export async function tasksStartedBy(
  db: Database,
  venueId: string,
  requests: readonly string[],
): Promise<Map<string | null, TaskSummary[]>> {
  const {
    result: _result,
    progress: _progress,
    handover: _handover,
    files: _files,
    ...summary
  } = getTableColumns(tasks);
  const rows = await db
    .select(summary)
    .from(tasks)
    .where(and(eq(tasks.venueId, venueId), isAmong(tasks.request, requests)))
    .orderBy(asc(tasks.position));

  const started = new Map<string | null, TaskSummary[]>();
  for (const row of rows) started.set(row.request, [...(started.get(row.request) ?? []), summaryOf(row)]);
  return started;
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
    .orderBy(desc(whileOpen), desc(tasks.updatedAt))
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
