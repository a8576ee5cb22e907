import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService } from "@retinue/runtime";
import { BUDGET_NAMES, pageFrom } from "@retinue/runtime/internal";
import { type Api, body, moment, name, newApi, pageOf, pageQuery, replies, time } from "../api.ts";

const sums = z.object({
  calls: z.number(),
  inputTokens: z.number().describe("Cache reads and writes included"),
  cacheReadTokens: z.number(),
  cacheWriteTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().describe("In US dollars, for the calls whose price is known"),
  unpricedCalls: z.number(),
});

const share = sums
  .extend({
    id: z
      .string()
      .describe(
        "Of a person, a service agent, a task or a model; agent, personal, sleep or embedding; or a day as YYYY-MM-DD",
      ),
    title: z
      .string()
      .optional()
      .describe("Of a task of your own, or the name of a person or a service agent"),
  })
  .openapi("Share");

const amount = z.object({ tokens: z.number(), dollars: z.number() });

const budget = z
  .object({ id: z.enum(BUDGET_NAMES), ceiling: amount, used: amount, renewsAt: time.optional() })
  .openapi("Budget");

const calls = z.object({
  since: moment.optional(),
  until: moment.optional(),
  task: name.optional(),
  person: name.optional().describe("For an administrator: someone's id, or all"),
  agent: name.optional().describe("A service agent's id, handle or name"),
});

const holder = z.object({
  task: name.optional().describe("One of yours, or a guest's or a channel's with an agent that you own"),
  person: name.optional().describe("Someone's id, or me"),
});

const change = z.strictObject({
  ...holder.shape,
  tokens: z.int().min(0).nullable().optional(),
  dollars: z.number().min(0).nullable().optional(),
});

const usage = createRoute({
  method: "get",
  path: "/usage",
  summary: "What your model calls have used",
  request: { query: calls },
  responses: replies(200, "The totals", sums.openapi("Usage")),
});

const shares = createRoute({
  method: "get",
  path: "/usage/{by}",
  summary: "The same by person, service agent, task, model, or day in your time zone",
  request: {
    params: z.object({ by: z.enum(["person", "agent", "task", "model", "day"]) }),
    query: pageQuery.extend(calls.shape),
  },
  responses: replies(200, "The costliest first, but days oldest first", pageOf(share)),
});

const list = createRoute({
  method: "get",
  path: "/budgets",
  summary: "Your ceilings and what is used of them, and for an administrator the organisation's",
  request: {
    query: pageQuery.extend({
      ...holder.shape,
      agent: name.optional().describe("A service agent, for its own budget alone"),
    }),
  },
  responses: replies(200, "The budgets", pageOf(budget)),
});

const set = createRoute({
  method: "patch",
  path: "/budgets/{budget}",
  summary: "Change a ceiling, or take a change back with null. Only administrators, unless it is one task's.",
  request: { params: z.object({ budget: z.enum(BUDGET_NAMES) }), body: body(change) },
  responses: replies(200, "The budget. Whatever waited for it tries again.", budget),
});

export function budgetRoutes({ budgetsOf }: MemoryService): Api {
  const api = newApi();

  api.openapi(usage, async (c) => c.json(await budgetsOf(c.var.person).spending(c.req.valid("query")), 200));

  api.openapi(shares, async (c) => {
    const query = c.req.valid("query");
    const all = await budgetsOf(c.var.person).shares(c.req.valid("param").by, query);
    return c.json(await pageFrom(all, query), 200);
  });

  api.openapi(list, async (c) => {
    const query = c.req.valid("query");
    return c.json(await pageFrom(await budgetsOf(c.var.person).list(query), query), 200);
  });

  api.openapi(set, async (c) =>
    c.json(await budgetsOf(c.var.person).set(c.req.valid("param").budget, c.req.valid("json")), 200),
  );
  return api;
}
