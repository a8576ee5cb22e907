import { createRoute, z } from "@hono/zod-openapi";
import type { Runtime } from "@retinue/runtime";
import { type Api, body, byId, moment, name, newApi, pageOf, pageQuery, replies, time } from "../api.ts";

const decision = z.enum(["allowed", "denied", "remembered", "pending", "approved", "refused", "withdrawn"]);

const call = z
  .object({
    id: z.string(),
    person: z.string(),
    task: z.string().optional().describe("Missing from a call of the main session"),
    tool: z.string(),
    arguments: z
      .string()
      .optional()
      .describe("Exactly as the model wrote them. Missing from someone else's call."),
    decision,
    needs: z
      .array(z.object({ permission: z.string(), reason: z.string() }))
      .readonly()
      .optional()
      .describe("For someone else's call, or an erased one, only each permission's family, such as `web`"),
    isOneOff: z.boolean().optional().describe("It can't be answered with `always`"),
    approver: z.string().optional().describe("The id of the person who approved or refused it"),
    decidedAt: time.optional(),
    outcome: z.enum(["succeeded", "failed", "unknown"]).optional().describe("Missing if it has not run"),
    at: time,
  })
  .openapi("Call");

const query = pageQuery.extend({
  task: name.optional(),
  tool: name.optional(),
  decision: decision.optional(),
  since: moment.optional(),
  until: moment.optional(),
});

const words = z.string().trim().min(1).max(2000);

const answer = z.discriminatedUnion("decision", [
  z.strictObject({ decision: z.literal("once") }),
  z.strictObject({
    decision: z.literal("always"),
    prefix: words
      .optional()
      .describe("The first words of the commands to allow. Without it, only this very command."),
  }),
  z.strictObject({ decision: z.literal("deny"), reason: words.optional().describe("For the worker") }),
]);

const list = createRoute({
  method: "get",
  path: "/approvals",
  summary: "The calls that you were asked about. Those that wait have the decision `pending`.",
  request: { query },
  responses: replies(200, "Oldest first", pageOf(call)),
});

const read = createRoute({
  method: "get",
  path: "/approvals/{id}",
  summary: "One approval, with the exact call",
  request: { params: byId },
  responses: replies(200, "The call", call),
});

const decide = createRoute({
  method: "post",
  path: "/approvals/{id}",
  summary: "Answer an approval. A second answer is a 409.",
  request: { params: byId, body: body(answer) },
  responses: replies(200, "The call, as it was decided", call),
});

const audit = createRoute({
  method: "get",
  path: "/audit",
  summary: "Every tool call, with its decision and approver",
  request: {
    query: query.extend({
      person: name.optional().describe("For an administrator: another person's id, or `all`"),
    }),
  },
  responses: replies(200, "Oldest first", pageOf(call)),
});

export function approvalRoutes(runtime: Runtime): Api {
  const api = newApi();

  api.openapi(list, async (c) => c.json(await c.var.desk.permissions.approvals(c.req.valid("query")), 200));
  api.openapi(read, async (c) => c.json(await c.var.desk.permissions.approval(c.req.valid("param").id), 200));

  api.openapi(decide, async (c) => {
    return c.json(await c.var.desk.permissions.answer(c.req.valid("param").id, c.req.valid("json")), 200);
  });

  api.openapi(audit, async (c) => {
    const { person = c.var.person.id, ...query } = c.req.valid("query");
    if (person === c.var.person.id) return c.json(await c.var.desk.permissions.audit(query), 200);

    const whose = person === "all" ? undefined : person;
    return c.json(await runtime.audit(c.var.person, { ...query, person: whose }), 200);
  });
  return api;
}
