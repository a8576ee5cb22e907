import type { CallToolResult } from "@modelcontextprotocol/client";
import { unlessAborted } from "@retinue/models/internal";
import type { Mask } from "../secrets/mask.ts";
import type { Server } from "./config/entry.ts";
import type { Pool } from "./pool.ts";
import type { Target } from "./target.ts";
import type { Call, Catalogue } from "./wire/connection.ts";

/** The servers as one agent's workers have them. What fails because of a server rejects with an `McpError`. */
export interface Reach {
  /** As the file is now. */
  servers(): readonly Server[];
  catalogue(server: Server, signal: AbortSignal): Promise<Catalogue>;
  /** Hides the credentials that the server is given. */
  mask(server: Server): Promise<Mask>;
  /** The result has yet to pass through the mask. */
  call(server: Server, call: Omit<Call, "seconds">): Promise<{ result: CallToolResult; mask: Mask }>;
}

/** What asks every server doesn't wait longer for a slow one. */
export const PATIENCE_MS = 10_000;

export function reachOf(
  servers: Reach["servers"],
  pool: Pool,
  targetOf: (server: Server) => Promise<Target>,
): Reach {
  return {
    servers,
    mask: async (server) => (await targetOf(server)).mask,

    async catalogue(server, signal) {
      const listing = pool.use(await targetOf(server), (connection) => connection.catalogue());
      return unlessAborted(listing, signal);
    },

    async call(server, call) {
      const target = await targetOf(server);
      const timed = { ...call, seconds: server.timeoutSeconds };

      return { result: await pool.use(target, (connection) => connection.call(timed)), mask: target.mask };
    },
  };
}
