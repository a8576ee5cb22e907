import { createRequire } from "node:module";
import {
  createMcpHandler,
  localhostAllowedOrigins,
  McpServer,
  validateOriginHeader,
} from "@modelcontextprotocol/server";
import type { MemoryService } from "@retinue/runtime";
import type { Handler, MiddlewareHandler } from "hono";
import type { Caller } from "../api.ts";
import { MAX_BODY_BYTES } from "../json-body.ts";
import { Problem } from "../problem.ts";
import { erasingTools } from "./erasing.ts";
import { readingTools } from "./reading.ts";
import type { Calling } from "./tool.ts";
import { instructionsFor } from "./tools.prompt.ts";
import { writingTools } from "./writing.ts";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };

/**
 * The specification's guard against DNS rebinding. The request's own Host is no measure, since the page that
 * rebinds chooses that too. Only browsers send an Origin.
 */
export const checkOrigin: MiddlewareHandler = (c, next) => {
  if (validateOriginHeader(c.req.header("origin"), localhostAllowedOrigins()).ok) return next();

  throw new Problem(403, "forbidden", "A web page can call /mcp only if its Origin is localhost.");
};

/** Streamable HTTP with no sessions: each request stands alone, so it may go to any server, or follow a restart. */
export function mcpEndpoint(service: MemoryService): Handler<Caller> {
  // The tools never change, so there is nothing to subscribe to.
  const options = { maxRequestBodySize: MAX_BODY_BYTES, maxSubscriptions: 0 };

  return (c) =>
    createMcpHandler(() => serverFor({ service, person: c.var.person }), options).fetch(c.req.raw);
}

function serverFor(calling: Calling): McpServer {
  const server = new McpServer(
    { name: "retinue-memory", title: "Retinue memory", version },
    { instructions: instructionsFor(calling.person), capabilities: { tools: { listChanged: false } } },
  );

  for (const addTo of [...readingTools, ...writingTools, ...erasingTools]) addTo(server, calling);
  return server;
}
