import type { EmbeddedPool } from "@retinue/store/internal";
import { createPostgresBackend, type PgPool, runMigrations, withBackend } from "bullmq";
import { type Backend, consumerOptions, producerOptions } from "./backend.ts";

const { Queue, Worker } = withBackend(createPostgresBackend);

/** Here no connection can hang and no other process can die, so an idle consumer need hardly stir. */
const calmly = { ...consumerOptions, drainDelay: 300, stalledInterval: 300_000 };

/** Only the first queue on a store may clear it: a later one would drop live jobs. */
const prepared = new WeakMap<EmbeddedPool, Promise<void>>();

export async function embeddedBackend(
  pool: EmbeddedPool,
  onError: (error: unknown) => void,
): Promise<Backend> {
  if (!prepared.has(pool)) prepared.set(pool, prepare(pool));
  await prepared.get(pool);

  const connection: PgPool = pool;

  return {
    producer: (lane) => new Queue(lane, { ...producerOptions, connection }).on("error", onError),
    consumer: (lane, concurrency, run) =>
      new Worker(lane, run, { ...calmly, connection, concurrency }).on("error", onError),
    inspect: async () => undefined,
    close: () => {},
  };
}

/**
 * This process holds the folder's lock, so any job here is a dead process's, and would block its session
 * until BullMQ found it stalled. The sweep wakes whatever is still due.
 */
async function prepare(pool: EmbeddedPool): Promise<void> {
  await pool.exclusively((client) => runMigrations(client));

  const { rows } = await pool.query<{ tables: string }>(
    `select string_agg(format('bullmq.%I', tablename), ', ') as tables
     from pg_tables where schemaname = 'bullmq' and tablename <> 'migration'`,
  );
  await pool.query(`truncate ${rows[0]?.tables}`);
}
