import { z } from "@hono/zod-openapi";
import type { MemoryService } from "@retinue/runtime";
import { type Api, name, newApi } from "../api.ts";
import { describeIssues, Problem } from "../problem.ts";
import { conversationRoutes } from "./conversation.ts";
import { edgeRoutes } from "./edges.ts";
import { memoryRoutes } from "./memory.ts";
import { noteRoutes } from "./notes.ts";
import { pictureRoutes } from "./picture.ts";
import { skillRoutes } from "./skills.ts";
import { transferRoutes } from "./transfer.ts";

const AGENT = {
  name: "agent",
  in: "query",
  description:
    "A service agent's id, handle or name, for what it knows with you. By default, your own agent.",
  schema: { type: "string" },
} as const;

const query = z.object({ agent: name.optional() });

/** The routes of memory, notes and skills. Each acts on what one agent knows with the caller. */
export function knowledgeRoutes(service: MemoryService): Api {
  const api = newApi();

  for (const path of ["/memory/*", "/skills/*"]) {
    api.use(path, async (c, next) => {
      const given = query.safeParse(c.req.query());
      if (!given.success) throw new Problem(400, "invalid", describeIssues(given.error));

      c.set("knowledge", await service.knowledgeOf(c.var.person, given.data.agent));
      await next();
    });
  }

  const parts = [
    skillRoutes,
    memoryRoutes,
    edgeRoutes,
    pictureRoutes,
    noteRoutes,
    transferRoutes,
    conversationRoutes,
  ];
  for (const routes of parts) api.route("/", routes(service));

  for (const definition of api.openAPIRegistry.definitions) {
    if (definition.type === "route" && definition.route.path !== "/memory/settings")
      definition.route.parameters = [AGENT];
  }

  return api;
}
