import { sql } from "drizzle-orm";
import { rows } from "./rows.ts";
import type { Database } from "./store.ts";

/**
 * The database's id, made on first use. The caller must hold the migration lock.
 * The database's name is part of it, so that a copy restored beside the original has an id of its own.
 */
export async function identify(transaction: Database): Promise<string> {
  await transaction.execute(sql`create table if not exists store_identity as select gen_random_uuid() as id`);

  const [identity] = await rows<{ id: string }>(
    transaction,
    sql`select id || '-' || encode(convert_to(current_database(), 'utf8'), 'hex') as id from store_identity`,
  );
  if (!identity) throw new Error("The table store_identity has lost its row.");
  return identity.id;
}
