import type { Store } from "./store.ts";

/** What differs between the embedded database and a server. */
export type Driver = Pick<Store, "db" | "signals" | "pool" | "close">;

/** Hears of faults in background work, where there is no caller to throw to. */
export type ErrorListener = (error: unknown) => void;
