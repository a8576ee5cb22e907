import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** The database, or a transaction in it. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Store {
  /**
   * The embedded store is one connection. So inside `db.transaction`, query through the transaction alone,
   * and never wait there for a model or a tool.
   */
  readonly db: Database;
  readonly clock: Clock;
  readonly signals: Signals;
  close(): Promise<void>;
}

export interface Clock {
  now(): Date;
}

/** Hints between all the processes on one database. They can be lost, so nothing may depend on one alone. */
export interface Signals {
  /** Never throws and never waits. Signals from one process arrive in order. `text` is at most 6,000 bytes. */
  publish(topic: string, text: string): void;

  /** Returns the function that unsubscribes. */
  subscribe(topic: string, listener: (text: string) => void): () => void;
}
