import type { Database } from "@retinue/store";
import { and, asc, desc, eq, gt } from "drizzle-orm";
import { results, tasks } from "../schema.ts";
import type { TaskRow } from "./task.ts";

/** Oldest first. */
export function tasksInThread(db: Database, conversationId: string, thread: string): Promise<TaskRow[]> {
  return db
    .select()
    .from(tasks)
    .where(and(eq(tasks.conversationId, conversationId), eq(tasks.thread, thread)))
    .orderBy(asc(tasks.position));
}

/** The latest first. */
export function tasksChangedSince(
  db: Database,
  conversationId: string,
  { since, limit }: { since: Date; limit: number },
): Promise<TaskRow[]> {
  return db
    .select()
    .from(tasks)
    .where(and(eq(tasks.conversationId, conversationId), gt(tasks.updatedAt, since)))
    .orderBy(desc(tasks.updatedAt))
    .limit(limit);
}

/** The numbers of the results that came with the change to a task at this time. */
export async function resultsAt(db: Database, taskId: string, at: Date): Promise<number[]> {
  const found = await db
    .select({ number: results.number })
    .from(results)
    .where(and(eq(results.taskId, taskId), eq(results.at, at)))
    .orderBy(asc(results.number));
  return found.map(({ number }) => number);
}
