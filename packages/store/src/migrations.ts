import { fileURLToPath } from "node:url";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { StoreError } from "./errors.ts";
import { rows } from "./rows.ts";
import type { Database } from "./store.ts";

/** One package's drizzle-kit folder. The name is stored in the database, so it must never change. */
export interface Migrations {
  name: string;
  folder: URL;
}

/** A migration is known by its package, and by the time that drizzle-kit's journal gives it. */
interface MigrationId {
  owner: string;
  version: number;
}

interface Migration extends MigrationId {
  statements: string[];
}

/** Applies whatever is missing. Processes that start together take turns, until their transactions end. */
export async function migrate(transaction: Database, packages: readonly Migrations[]): Promise<void> {
  const known = packages.flatMap(read);

  await transaction.execute(sql`select pg_advisory_xact_lock(hashtext('retinue migrations'))`);
  await transaction.execute(sql`
    create table if not exists store_migrations (
      owner text not null,
      version bigint not null,
      applied_at timestamptz not null default now(),
      primary key (owner, version)
    )`);
  const applied = await rows<MigrationId>(transaction, sql`select owner, version from store_migrations`);

  const [unknown] = without(applied, known);
  if (unknown) throw tooNew(unknown);

  for (const migration of without(known, applied)) await apply(transaction, migration);
}

function read({ name, folder }: Migrations): Migration[] {
  return readMigrationFiles({ migrationsFolder: fileURLToPath(folder) }).map((file) => ({
    owner: name,
    version: file.folderMillis,
    statements: file.sql,
  }));
}

function without<Id extends MigrationId>(all: Id[], excluded: MigrationId[]): Id[] {
  return all.filter(
    (one) => !excluded.some((other) => other.owner === one.owner && other.version === one.version),
  );
}

async function apply(transaction: Database, { owner, version, statements }: Migration): Promise<void> {
  for (const statement of statements) await transaction.execute(sql.raw(statement));
  await transaction.execute(sql`insert into store_migrations (owner, version) values (${owner}, ${version})`);
}

function tooNew({ owner, version }: MigrationId): StoreError {
  return new StoreError(
    "database_too_new",
    `The database has a migration that this version of Retinue doesn't know (${owner} ${version}), ` +
      "so a newer version has used it. Nothing was changed. Upgrade Retinue, or restore an earlier backup.",
  );
}
