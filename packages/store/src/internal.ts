// For Retinue's own packages, apps and tests. Any release may change it.

export { moment, position, prose } from "./columns.ts";
export { fillStore } from "./dump/filling.ts";
export { snapshotsAt } from "./dump/reading.ts";
export type { Snapshot, SnapshotSource } from "./dump/snapshot.ts";
export { OperatorError, rootCause } from "./errors.ts";
export { type DatabaseFacts, factsOf } from "./facts.ts";
export { randomId } from "./ids.ts";
export { excessOfJson } from "./json-limits.ts";
export { migrationsOf, unknownAmong } from "./migrations.ts";
export { LULL_MS, Patrol } from "./patrol.ts";
export { type Given, prebuilt } from "./prebuilt.ts";
export { rows } from "./rows.ts";
export type { EmbeddedPool } from "./store.ts";
export { outlastTrouble, type Trouble, troubleIn } from "./trouble.ts";
