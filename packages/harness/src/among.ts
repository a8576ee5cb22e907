import { type SQL, type SQLWrapper, sql } from "drizzle-orm";

/** As `inArray`, with one parameter however many values there are. */
export function isAmong(column: SQLWrapper, values: Iterable<string>): SQL {
  return sql`${column} = any(${sql.param([...values])}::text[])`;
}
