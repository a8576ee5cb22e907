export { moment, prose } from "./columns.ts";
export type { Clock, Database, Signals, Store } from "./store.ts";
