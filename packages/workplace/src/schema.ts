import { moment, position, prose } from "@retinue/store";
import { boolean, index, json, pgTable, text } from "drizzle-orm/pg-core";
import type { MemorySettings } from "./person.ts";

export const people = pgTable("people", {
  id: text().primaryKey(),
  position: position(),
  name: prose().notNull(),
  timezone: text().notNull(),
  administrator: boolean().notNull(),
  /** Marks the two people whom the runtime makes itself, so that each is made once. */
  seat: text().$type<"owner" | "operator">().unique(),
  createdAt: moment("created_at").notNull(),
});

export const agents = pgTable("agents", {
  id: text().primaryKey(),
  /** Whose personal agent it is. */
  personId: text("person_id")
    .unique()
    .references(() => people.id),
  instructions: prose().notNull().default(""),
  memory: json().$type<MemorySettings>().notNull().default({ enabled: true, instructions: "", tuning: {} }),
});

/** Only hashes are kept, so a copy of the database signs nobody in. */
export const tokens = pgTable(
  "tokens",
  {
    hash: text().primaryKey(),
    personId: text("person_id")
      .notNull()
      .references(() => people.id),
    createdAt: moment("created_at").notNull(),
  },
  (table) => [index().on(table.personId)],
);
