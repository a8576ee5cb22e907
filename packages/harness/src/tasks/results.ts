import type { Database } from "@retinue/store";
import { and, eq, sql } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { type Page, type PageQuery, pageOf } from "../page.ts";
import { results } from "../schema.ts";

export interface TaskResult {
  /** Its number among the task's results, from "1". */
  readonly id: string;
  readonly text: string;
  readonly at: string;
}

export async function keepResult({ tx, now }: Change, taskId: string, text: string): Promise<void> {
  const number = sql`${tx.$count(results, eq(results.taskId, taskId))} + 1`;
  await tx.insert(results).values({ taskId, number, text, at: now });
}

export function listResults(db: Database, taskId: string, query: PageQuery): Promise<Page<TaskResult>> {
  return pageOf(
    {
      position: results.number,
      positionOf: async (id) => (/^\d{1,9}$/.test(id) ? Number(id) : undefined),
      async select(bounds, order, limit) {
        const rows = await db
          .select()
          .from(results)
          .where(and(eq(results.taskId, taskId), ...bounds))
          .orderBy(order)
          .limit(limit);
        return rows.map(({ number, text, at }) => ({ id: String(number), text, at: at.toISOString() }));
      },
    },
    query,
  );
}
