import type { EventEmitter } from "node:events";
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

  /** The same in every process on this database, and different for any other. */
  readonly id: string;

  /** Only when embedded: the queue's way into the same database. */
  readonly pool?: EmbeddedPool;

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

export type StoreLocation = { kind: "embedded"; folder: string } | { kind: "server"; url: string };

/** The part of node-postgres's client that libraries written for it rely on. */
export interface Queryable {
  query<Row>(text: string, params?: readonly unknown[]): Promise<{ rows: Row[]; rowCount: number | null }>;
}

/** Shaped like node-postgres's `Pool`. All its clients share the one connection, which the store closes. */
export interface EmbeddedPool extends Queryable, EventEmitter {
  /** The client emits `notification` until it is released. It must not begin a transaction. */
  connect(): Promise<Queryable & EventEmitter & { release(): void }>;

  /** Keeps every other query out until `work` ends, so `work` may begin and commit a transaction. */
  exclusively<Result>(work: (client: Queryable) => Promise<Result>): Promise<Result>;

  end(): Promise<void>;
}
