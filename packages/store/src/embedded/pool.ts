import { EventEmitter } from "node:events";
import { type PGlite, type Transaction, types } from "@electric-sql/pglite";
import type { EmbeddedPool, Queryable } from "../store.ts";

/** node-postgres returns 64-bit integers as text. */
const parsers = { [types.INT8]: (text: string) => text };

export class Pool extends EventEmitter implements EmbeddedPool {
  readonly #pglite: PGlite;
  readonly query: Queryable["query"];

  constructor(pglite: PGlite) {
    super();
    this.#pglite = pglite;
    this.query = queryThrough(pglite);

    // Everyone who is handed the pool listens for its errors.
    this.setMaxListeners(0);
  }

  async connect(): ReturnType<EmbeddedPool["connect"]> {
    const client = new EventEmitter();
    const release = this.#pglite.onNotification((channel, payload) => {
      client.emit("notification", { channel, payload });
    });

    return Object.assign(client, { query: this.query, release });
  }

  exclusively<Result>(work: (client: Queryable) => Promise<Result>): Promise<Result> {
    return this.#pglite.transaction((transaction) => work({ query: queryThrough(transaction) }));
  }

  async end(): Promise<void> {}
}

function queryThrough(connection: PGlite | Transaction): Queryable["query"] {
  return async <Row>(text: string, params?: readonly unknown[]) => {
    // As in node-postgres, text with no parameters may hold several statements.
    const result = params?.length
      ? await connection.query(text, [...params], { parsers })
      : (await connection.exec(text, { parsers })).at(-1);

    return { rows: (result?.rows ?? []) as Row[], rowCount: result?.rowCount ?? null };
  };
}
