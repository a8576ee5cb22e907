import { type SQL, sql } from "drizzle-orm";
import { PgDatabase, PgDialect, type PgSession } from "drizzle-orm/pg-core";
import type { Database } from "./store.ts";

/** What stands for a query's values while it is built. */
export type Given<Values> = { readonly [Name in keyof Values]: SQL<Values[Name]> };

type Preparation = Parameters<PgSession["prepareQuery"]>;

interface Query<Result> {
  prepare(name: string): { execute(): Promise<Result> };
}

/** A database that runs nothing. To prepare a query on it is to learn what a real one would be asked to prepare. */
const drawingBoard: Database = new PgDatabase(
  new PgDialect(),
  { prepareQuery: (...preparation: Preparation) => new Drawing(preparation) } as unknown as PgSession,
  undefined,
);

class Drawing {
  readonly preparation: Preparation;
  /** drizzle sets it, and reads it to tell a missing row of a join from one of nulls. */
  joinsNotNullableMap: unknown;

  constructor(preparation: Preparation) {
    this.preparation = preparation;
  }

  setToken(): this {
    return this;
  }
}

/**
 * For a query that runs at every step, since drizzle takes longer to build one than PostgreSQL does to answer it. It is
 * built once, and runs on any database or transaction. Values skip their column's own conversion, so none may be `prose`.
 * Those that return rows run in the order of asking, so a transaction can send several without waiting for each.
 */
export function prebuilt<Result, Values extends Record<string, unknown>>(
  build: (db: Database, given: Given<Values>) => Query<Result>,
): (db: Database, values: Values) => Promise<Result> {
  const given = new Proxy({}, { get: (_, name: string) => sql`${sql.placeholder(name)}` }) as Given<Values>;
  let drawing: Drawing | undefined;

  return (db, values) => {
    drawing ??= build(drawingBoard, given).prepare("prebuilt") as unknown as Drawing;

    const { preparation, joinsNotNullableMap } = drawing;
    const query = Object.assign(db._.session.prepareQuery(...preparation), { joinsNotNullableMap });
    return query.execute(values) as Promise<Result>;
  };
}
