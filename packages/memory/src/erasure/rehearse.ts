import type { Database } from "@retinue/store";
import { TransactionRollbackError } from "drizzle-orm";

/** Does the work in a transaction that is then rolled back. So a preview can't differ from the real thing. */
export async function rehearse<Result>(
  db: Database,
  work: (tx: Database) => Promise<Result>,
): Promise<Result> {
  let result: Result | undefined;

  try {
    await db.transaction(async (tx) => {
      result = await work(tx);
      throw new TransactionRollbackError();
    });
  } catch (error) {
    if (!(error instanceof TransactionRollbackError)) throw error;
  }

  return result as Result;
}
