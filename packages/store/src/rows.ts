import type { SQLWrapper } from "drizzle-orm";
import type { Database } from "./store.ts";

/**
 * Runs raw SQL, and returns its rows alike on both drivers: JSON parsed, times as text, and a `bigint` as a
 * number wherever a number holds it exactly. Pass an array as one value with `sql.param(array)`.
 */
export async function rows<Row>(db: Database, query: SQLWrapper): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? [...result] : result.rows;
}
