import { createRoute, z } from "@hono/zod-openapi";
import {
  type Api,
  body,
  byId,
  moment,
  name,
  newApi,
  pageOf,
  pageQuery,
  replies,
  strings,
  time,
} from "../api.ts";
import { Problem } from "../problem.ts";
import { edge, edgeQualities, explanation, viewQuery } from "../schemas/memory.ts";

const listedEdge = z
  .object({
    id: z.string(),
    from: z.string(),
    kind: z.string(),
    to: z.string(),
    text: z.string(),
    ...edgeQualities,
    audiences: strings,
    holds: z.boolean(),
    validFrom: time,
    recordedAt: time,
  })
  .openapi("ListedEdge");

export type ListedEdge = z.infer<typeof listedEdge>;

const list = createRoute({
  method: "get",
  path: "/memory/edges",
  summary: "Every fact in your own name, with no budget",
  request: {
    query: pageQuery.extend({
      retired: z.stringbool().optional().describe("Lists those that no longer hold as well"),
      node: name.optional().describe("Lists only those with an end at this node"),
      asOf: moment.optional(),
      knownAt: moment.optional(),
    }),
  },
  responses: replies(200, "A page of edges, oldest first", pageOf(listedEdge)),
});

const trace = createRoute({
  method: "get",
  path: "/memory/edges/{id}",
  summary: "A fact, with its history and the words that it came from",
  request: { params: byId },
  responses: replies(200, "The edge", edge),
});

const explain = createRoute({
  method: "post",
  path: "/memory/edges/{id}/why",
  summary: "Why a fact is in a view: its path, and each factor of its strength. Changes nothing.",
  request: { params: byId, body: body(viewQuery) },
  responses: replies(200, "The explanation", explanation),
});

export function edgeRoutes(): Api {
  const api = newApi();

  api.openapi(list, async (c) => c.json(await c.var.knowledge.memory.edges(c.req.valid("query")), 200));

  api.openapi(trace, async (c) => {
    const { id } = c.req.valid("param");
    const found = await c.var.knowledge.memory.edge(id);
    if (!found) throw new Problem(404, "not-found", `You know of no fact "${id}".`);
    return c.json(found, 200);
  });

  api.openapi(explain, async (c) => {
    const { id } = c.req.valid("param");
    const found = await c.var.knowledge.memory.why(id, c.req.valid("json"));
    if (!found) throw new Problem(404, "not-found", `This view holds no fact "${id}".`);
    return c.json(found, 200);
  });
  return api;
}
