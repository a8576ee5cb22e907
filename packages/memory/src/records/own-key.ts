import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";

const NAMED_BY = { memory_edges: "id", memory_passages: "ref" } as const;

export type NamedTable = keyof typeof NAMED_BY;

/**
 * The key of the viewer's own edge with this id, or passage with this ref. The offset hides the author from the
 * planner: its statistics say that a new author has next to nothing, so it would read all of theirs for each name.
 */
export function ownKey({ viewer }: Lens, table: NamedTable, name: SQL): SQL {
  return sql`(select named.key from (
      select key, author from ${sql.identifier(table)} where ${sql.identifier(NAMED_BY[table])} = ${name} offset 0
    ) named where named.author = ${viewer.author})`;
}

export function ownKeys(lens: Lens, table: NamedTable, names: SQL): SQL {
  return sql`array(select ${ownKey(lens, table, sql`wanted.name`)} from unnest(${names}) wanted(name))`;
}
