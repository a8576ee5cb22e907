import { harnessMigrations } from "@retinue/harness";
import { memoryMigrations } from "@retinue/memory";
import { type Database, openStore, rows } from "@retinue/store";
import type { TestStorage } from "@retinue/testkit";
import { workplaceMigrations } from "@retinue/workplace";
import { sql } from "drizzle-orm";

/** The tables that hold something which matches, in any column and any letter case. */
export async function tablesHolding(db: Database, pattern: string): Promise<string[]> {
  const tables = await rows<{ name: string }>(
    db,
    sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  );
  const holding: string[] = [];

  for (const { name } of tables) {
    const found = await rows(
      db,
      sql`select from ${sql.identifier(name)} r where r::text ~* ${pattern} limit 1`,
    );
    if (found.length > 0) holding.push(name);
  }
  return holding;
}

/** The same, for the storage of a Retinue that has been closed. */
export async function tracesIn({ location }: TestStorage, pattern: string): Promise<string[]> {
  const migrations = [memoryMigrations, harnessMigrations, workplaceMigrations];
  const store = await openStore({ location, migrations });

  return tablesHolding(store.db, pattern).finally(store.close);
}
