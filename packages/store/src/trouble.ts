import { setTimeout as delay } from "node:timers/promises";
import { StoreError } from "./errors.ts";

/** The database is away, or a disk is full. It is no fault of the work that met it. */
export type Trouble = "away" | "full";

/** PostgreSQL's code, the system's and our own. */
const FULL = /^(53100|ENOSPC|EDQUOT|disk_full)$/;

/**
 * PostgreSQL's codes for a lost connection, a server that is stopping, starting, out of connections or a standby since
 * a failover, and a transaction that was ended for being idle. Then those of postgres.js.
 */
const AWAY = /^(08...|57P0[1235]|53300|25006|25P03|CONNECTION_(CLOSED|DESTROYED)|CONNECT_TIMEOUT)$/;

const RETRY_MS = 250;

/** Undefined for any other error, a closed store's included. After "away", a commit may have happened or not. */
export function troubleIn(error: unknown): Trouble | undefined {
  if (error instanceof StoreError && error.code === "database_unreachable") return "away";
  if (!(error instanceof Error)) return undefined;

  const code = "code" in error ? String(error.code) : "";
  if (FULL.test(code)) return "full";
  return AWAY.test(code) ? "away" : troubleIn(error.cause);
}

/**
 * Tries `work`, which must be safe to repeat, until the database is back or the store is closed. Once `mayRetry`
 * says no, it rejects with the last trouble.
 */
export async function outlastTrouble<T>(
  work: () => Promise<T>,
  mayRetry: () => boolean = () => true,
): Promise<T> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!troubleIn(error) || !mayRetry()) throw error;
      await delay(RETRY_MS, undefined, { ref: false });
    }
  }
}
