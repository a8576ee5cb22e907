import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService } from "@retinue/runtime";
import { eraseOperation, MAX_OPERATIONS, memoryChanges, operation } from "@retinue/runtime/internal";
import { type Api, body, name, newApi, replies, strings } from "../api.ts";
import { Problem } from "../problem.ts";
import { budget, certain, mention, view, viewQuery } from "../schemas/memory.ts";

const apply = createRoute({
  method: "post",
  path: "/memory/operations",
  summary: "Change memory: all of the operations, or none",
  request: {
    body: body(
      z.object({
        operations: z.array(operation).max(MAX_OPERATIONS, `a batch can have at most ${MAX_OPERATIONS}`),
        id: name.min(1).max(200).optional(),
      }),
    ),
  },
  responses: replies(
    200,
    "One result for each operation",
    z.object({ results: z.array(z.object({ id: z.string() })) }),
  ),
});

const look = createRoute({
  method: "post",
  path: "/memory/view",
  summary: "What comes to the agent's mind. Changes nothing.",
  request: { body: body(viewQuery) },
  responses: replies(200, "The phenomenon", view),
});

const recall = createRoute({
  method: "post",
  path: "/memory/recall",
  summary: "Search facts, summaries and verbatim passages",
  request: { body: body(z.object({ query: z.string().trim().min(1), lead: name.optional(), budget })) },
  responses: replies(200, "What was found", view),
});

const preview = createRoute({
  method: "post",
  path: "/memory/erasure",
  summary: "What an erase operation would remove. Changes nothing.",
  request: { body: body(eraseOperation) },
  responses: replies(
    200,
    "Its facts, and how much else",
    z
      .object({
        edges: z.array(mention.extend({ shared: z.boolean(), certain })).readonly(),
        notes: strings.describe("The addresses of those that lose a version"),
        passages: z.number().int(),
        summaries: z.number().int(),
        messages: z.number().int().describe("Blanked or removed"),
        tasks: z.number().int().describe("Blanked in part, or removed"),
      })
      .openapi("Erasure"),
  ),
});

const SETTINGS = replies(200, "How the caller's agent remembers", memoryChanges);

const readSettings = createRoute({
  method: "get",
  path: "/memory/settings",
  summary: "The agent's off switch, memory instructions and tuning",
  responses: SETTINGS,
});

const changeSettings = createRoute({
  method: "patch",
  path: "/memory/settings",
  summary: "Change some of them. `tuning` is replaced whole.",
  request: { body: body(memoryChanges) },
  responses: SETTINGS,
});

export function memoryRoutes({ people }: MemoryService): Api {
  const api = newApi();

  api.openapi(apply, async (c) => {
    const { operations, id } = c.req.valid("json");
    const { administrator } = c.var.person;
    return c.json({ results: await c.var.knowledge.memory.apply(operations, { id, administrator }) }, 200);
  });

  api.openapi(look, async (c) => c.json(await c.var.knowledge.memory.view(c.req.valid("json")), 200));
  api.openapi(recall, async (c) => c.json(await c.var.knowledge.memory.recall(c.req.valid("json")), 200));

  api.openapi(preview, async (c) => c.json(await c.var.knowledge.memory.erasure(c.req.valid("json")), 200));

  api.use("/memory/settings", (c, next) => {
    if ((c.req.query("agent") ?? "me") === "me") return next();
    throw new Problem(400, "invalid", "These are your own agent's. A service agent's are in its definition.");
  });
  api.openapi(readSettings, (c) => c.json(c.var.person.agent.memory, 200));
  api.openapi(changeSettings, async (c) =>
    c.json(await people.setMemory(c.var.person, c.req.valid("json")), 200),
  );

  return api;
}
