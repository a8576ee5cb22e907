import { createRoute, z } from "@hono/zod-openapi";
import type { Runtime } from "@retinue/runtime";
import { pageFrom } from "@retinue/runtime/internal";
import { type Api, body, byId, newApi, pageOf, pageQuery, replies } from "../api.ts";
import { journalEntry, when, workItem } from "../schemas/agenda.ts";
import { oneAgent } from "../schemas/agents.ts";

const details = { waitsOn: z.string().optional(), check: when, giveUp: when };
const AS_IT_STANDS = replies(200, "The item as it now stands", workItem);

const list = createRoute({
  method: "get",
  path: "/agents/{agent}/worklist",
  summary: "An agent's open items, in the conversations that the caller can read",
  request: {
    params: oneAgent,
    query: pageQuery.extend({
      closed: z.stringbool().optional().describe("Those that have left it instead, oldest first"),
    }),
  },
  responses: replies(200, "The most pressing first", pageOf(workItem)),
});

const add = createRoute({
  method: "post",
  path: "/agents/{agent}/worklist",
  summary: "Add a to-do or a project",
  request: {
    params: oneAgent,
    body: body(z.strictObject({ text: z.string(), project: z.boolean().optional(), ...details })),
  },
  responses: replies(201, "The item", workItem),
});

const get = createRoute({
  method: "get",
  path: "/worklist/{id}",
  summary: "One item, open or closed",
  request: { params: byId },
  responses: AS_IT_STANDS,
});

const update = createRoute({
  method: "patch",
  path: "/worklist/{id}",
  summary: "Give an item a new status or new dates. A status counts as a project's progress.",
  request: { params: byId, body: body(z.strictObject({ status: z.string().optional(), ...details })) },
  responses: AS_IT_STANDS,
});

const pause = createRoute({
  method: "post",
  path: "/worklist/{id}/pause",
  summary: "Pause a project",
  request: { params: byId, body: body(z.strictObject({ reason: z.string(), check: when })) },
  responses: AS_IT_STANDS,
});

const close = createRoute({
  method: "post",
  path: "/worklist/{id}/close",
  summary: "Close an item, answer or decline a request, or take back a follow-up",
  request: {
    params: byId,
    body: body(
      z.strictObject({
        outcome: z.enum(["done", "skipped"]),
        text: z.string().optional().describe("Needed as a request's answer, and as the reason for skipping"),
      }),
    ),
  },
  responses: AS_IT_STANDS,
});

const journal = createRoute({
  method: "get",
  path: "/agents/{agent}/journal",
  summary: "An agent's runs, in the conversations that the caller can read",
  request: { params: oneAgent, query: pageQuery },
  responses: replies(200, "Oldest first", pageOf(journalEntry)),
});

export function worklistRoutes({ agendasOf }: Runtime): Api {
  const api = newApi();

  api.openapi(list, async (c) => {
    const { agent } = c.req.valid("param");
    const { closed, ...query } = c.req.valid("query");
    const agendas = agendasOf(c.var.person);

    if (closed) return c.json(await agendas.closed(agent, query), 200);
    return c.json(await pageFrom(await agendas.worklist(agent), query), 200);
  });

  api.openapi(add, async (c) =>
    c.json(await agendasOf(c.var.person).addItem(c.req.valid("param").agent, c.req.valid("json")), 201),
  );
  api.openapi(get, async (c) => c.json(await agendasOf(c.var.person).item(c.req.valid("param").id), 200));

  api.openapi(update, async (c) => {
    const { status: text, ...given } = c.req.valid("json");
    return c.json(await agendasOf(c.var.person).updateItem(c.req.valid("param").id, { ...given, text }), 200);
  });

  api.openapi(pause, async (c) => {
    const { reason, check } = c.req.valid("json");
    return c.json(await agendasOf(c.var.person).pauseItem(c.req.valid("param").id, reason, check), 200);
  });

  api.openapi(close, async (c) => {
    const { outcome, text } = c.req.valid("json");
    return c.json(await agendasOf(c.var.person).closeItem(c.req.valid("param").id, outcome, text), 200);
  });

  api.openapi(journal, async (c) =>
    c.json(await agendasOf(c.var.person).journal(c.req.valid("param").agent, c.req.valid("query")), 200),
  );
  return api;
}
