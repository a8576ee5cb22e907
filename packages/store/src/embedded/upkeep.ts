import { sql } from "drizzle-orm";
import type { ErrorListener } from "../driver.ts";
import { rows } from "../rows.ts";
import type { Database } from "../store.ts";
import { unlessCopying } from "./lock.ts";

const INTERVAL_MS = 60_000;

/** How much write-ahead log may gather. It is also how much a restart after a crash has to replay. */
const CHECKPOINT_BYTES = 16 * 1024 * 1024;

/** With less written than this, no table has changed much, and to measure them all would cost an idle store the most. */
const WORTH_A_LOOK_BYTES = 64 * 1024;

/** Returns the function that stops it, which resolves once no upkeep is under way. */
export function startUpkeep(db: Database, folder: string, onError: ErrorListener): () => Promise<void> {
  let latest = Promise.resolve();
  let keptUpTo = Number.NEGATIVE_INFINITY;

  async function keepUpIfWritten(): Promise<void> {
    const [log] = await rows<{ bytes: number }>(
      db,
      sql`select (pg_current_wal_lsn() - '0/0')::float8 as bytes`,
    );
    if (!log || log.bytes - keptUpTo < WORTH_A_LOOK_BYTES) return;

    await keepUp(db, folder);
    keptUpTo = log.bytes;
  }

  const timer = setInterval(() => {
    latest = latest.then(keepUpIfWritten).catch(onError);
  }, INTERVAL_MS).unref();

  return () => {
    clearInterval(timer);
    return latest;
  };
}

/**
 * Does the work of a server's background processes, which PGlite lacks. Without it, dead rows and the
 * write-ahead log grow for as long as the process runs, and queries are planned with no statistics.
 */
export async function keepUp(db: Database, folder: string): Promise<void> {
  // The thresholds are those of PostgreSQL's own autovacuum. PGlite's counts start again from nothing at each start, so
  // a table's size is taken from the catalogue, and one that has outgrown it is due too.
  const tables = await rows<{ schemaname: string; relname: string }>(
    db,
    sql`select schemaname, counts.relname from pg_stat_user_tables counts join pg_class known on known.oid = relid
        where n_dead_tup > 50 + 0.2 * reltuples or n_mod_since_analyze > 50 + 0.1 * reltuples
          or pg_relation_size(relid) / current_setting('block_size')::int > 10 + 1.1 * relpages`,
  );
  for (const { schemaname, relname } of tables) {
    await db.execute(sql`vacuum (analyze) ${sql.identifier(schemaname)}.${sql.identifier(relname)}`);
  }

  const [log] = await rows<{ long: boolean }>(
    db,
    sql`select pg_current_wal_lsn() - redo_lsn > ${CHECKPOINT_BYTES} as long from pg_control_checkpoint()`,
  );
  if (log?.long) await unlessCopying(folder, () => db.execute(sql`checkpoint`));
}
