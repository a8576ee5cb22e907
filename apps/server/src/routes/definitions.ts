import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService } from "@retinue/runtime";
import { agentLimits } from "@retinue/runtime/internal";
import { type Api, body, named, newApi, pageOf, pageQuery, replies } from "../api.ts";
import { definitionFault, oneAgent } from "../schemas/agents.ts";

const text = z
  .string()
  .max(agentLimits.file)
  .describe("A service agent's whole file, or a personal agent's instructions");

const definition = z.object({ text: z.string(), version: z.number() }).openapi("AgentDefinition");

const version = z
  .object({
    id: z.string(),
    version: z.number(),
    source: z.enum(["start", "file", "person", "proposal", "restore"]),
    by: named.nullable().describe("Who wrote, approved or restored it"),
    why: z.string(),
    at: z.string(),
    text: z.string(),
    diff: z.string().describe("Unified, from the version before"),
  })
  .openapi("AgentVersion");

const read = createRoute({
  method: "get",
  path: "/agents/{agent}/definition",
  summary: "The definition in force, for its owner and the administrators",
  request: { params: oneAgent },
  responses: replies(200, "Its text", definition),
});

const write = createRoute({
  method: "put",
  path: "/agents/{agent}/definition",
  summary:
    "Put a text in force, and write its file. A new handle or other front matter needs an administrator.",
  request: {
    params: oneAgent,
    body: body(
      z.strictObject({
        text,
        over: z
          .int()
          .min(0)
          .optional()
          .describe("The version that you edited, or 0 for a new agent. Another is a 409."),
        why: z.string().max(agentLimits.why).optional(),
      }),
    ),
  },
  responses: replies(200, "What is in force now", definition),
});

const check = createRoute({
  method: "post",
  path: "/agents/{agent}/definition/check",
  summary: "Try a text as the file of this handle, and change nothing (administrators only)",
  request: { params: oneAgent, body: body(z.strictObject({ text })) },
  responses: replies(200, "Its first fault, if it has one", z.object({ fault: definitionFault.optional() })),
});

const listVersions = createRoute({
  method: "get",
  path: "/agents/{agent}/versions",
  summary: "Every version of a definition",
  request: { params: oneAgent, query: pageQuery },
  responses: replies(200, "A page of versions", pageOf(version)),
});

const restore = createRoute({
  method: "post",
  path: "/agents/{agent}/versions/{version}/restore",
  summary: "Put an earlier text in force, as a new version. It brings a retired agent back.",
  request: { params: oneAgent.extend({ version: z.coerce.number().int().min(1) }) },
  responses: replies(200, "What is in force now", definition),
});

export function definitionRoutes({ agentsOf }: MemoryService): Api {
  const api = newApi();

  api.openapi(read, async (c) =>
    c.json(await agentsOf(c.var.person).definition(c.req.valid("param").agent), 200),
  );

  api.openapi(write, async (c) => {
    const { agent } = c.req.valid("param");
    return c.json(await agentsOf(c.var.person).define(agent, c.req.valid("json")), 200);
  });

  api.openapi(check, async (c) => {
    const { agent } = c.req.valid("param");
    return c.json({ fault: await agentsOf(c.var.person).check(agent, c.req.valid("json").text) }, 200);
  });

  api.openapi(listVersions, async (c) => {
    const { agent } = c.req.valid("param");
    return c.json(await agentsOf(c.var.person).versions(agent, c.req.valid("query")), 200);
  });

  api.openapi(restore, async (c) => {
    const { agent, version } = c.req.valid("param");
    return c.json(await agentsOf(c.var.person).restore(agent, version), 200);
  });
  return api;
}
