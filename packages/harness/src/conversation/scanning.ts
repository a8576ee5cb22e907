import { setImmediate as nextTurn } from "node:timers/promises";
import type { Database } from "@retinue/store";
import { and, between, gt, lt, type SQL, sql } from "drizzle-orm";
import { messages } from "../schema.ts";
import type { MessageRow } from "./messages.ts";

interface Scan {
  readonly among: SQL | undefined;
  /** A condition that has to read each text. */
  readonly matching: SQL;
  readonly order: SQL;
  readonly isBackwards: boolean;
  readonly limit: number;
}

const ROWS_AT_ONCE = 1000;
const BYTES_AT_ONCE = 1024 ** 2;

/** Searches a stretch at a time, since the embedded database serves nobody else while a statement runs. */
export async function scanMessages(db: Database, scan: Scan): Promise<MessageRow[]> {
  const { among, matching, order, limit } = scan;
  const found: MessageRow[] = [];

  for await (const stretch of stretchesOf(db, scan)) {
    const within = between(messages.position, Math.min(...stretch), Math.max(...stretch));
    const rows = db
      .select()
      .from(messages)
      .where(and(among, within, matching))
      .orderBy(order);

    found.push(...(await rows.limit(limit - found.length)));
    if (found.length === limit) break;
    await nextTurn();
  }
  return found;
}

/** The positions of the messages, in order. */
async function* stretchesOf(db: Database, { among, order, isBackwards }: Scan): AsyncGenerator<number[]> {
  const bytes = sql<number>`octet_length(coalesce(${messages.folded}, ${messages.text}))`;

  for (let beyond: SQL | undefined; ; ) {
    const sizes = await db
      .select({ position: messages.position, bytes })
      .from(messages)
      .where(and(among, beyond))
      .orderBy(order)
      .limit(ROWS_AT_ONCE);

    const stretch: number[] = [];
    let total = 0;
    for (const size of sizes) {
      stretch.push(size.position);
      total += size.bytes;
      if (total >= BYTES_AT_ONCE) break;
    }

    const last = stretch.at(-1);
    if (last === undefined) return;

    yield stretch;
    beyond = (isBackwards ? lt : gt)(messages.position, last);
  }
}
