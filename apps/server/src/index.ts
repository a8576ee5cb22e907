export type { Edge } from "./routes/memory.ts";
export type { Me } from "./routes/people.ts";
export { type Server, startServer } from "./server.ts";
