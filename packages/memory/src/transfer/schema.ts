import { index, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { pointer } from "../records/columns.ts";
import { edges } from "../schema.ts";

/**
 * The ids that an imported edge has had elsewhere, by which it is known when it comes again. It can't keep one as
 * its own: whether that id is free would tell the importer of edges that they can't see.
 */
export const formerIds = pgTable(
  "memory_former_ids",
  {
    author: text().notNull(),
    id: text().notNull(),
    edge: pointer()
      .notNull()
      .references(() => edges.key, { onDelete: "cascade" }),
  },
  (table) => [
    primaryKey({ name: "memory_former_ids_key", columns: [table.author, table.id] }),
    index("memory_former_ids_edge").on(table.edge),
  ],
);
