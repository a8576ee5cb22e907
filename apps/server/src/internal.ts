// For Retinue's own packages, apps and tests. Any release may change it.

export { MAX_BODY_BYTES } from "./bodies/json.ts";
export type { Example } from "./example/example.ts";
export { urlOf } from "./listening.ts";
export { openMonitoringPort } from "./monitoring.ts";
export type { ListedEdge } from "./routes/edges.ts";
export type { Guest, GuestLink } from "./routes/guests.ts";
export type { WrittenInvitation } from "./routes/invitations.ts";
export type { Me } from "./routes/me.ts";
export type { ImportEvent } from "./routes/transfer.ts";
export type { Edge } from "./schemas/memory.ts";
