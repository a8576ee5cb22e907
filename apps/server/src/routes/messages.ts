import { createRoute, z } from "@hono/zod-openapi";
import { type Api, body, byId, name, newApi, pageOf, pageQuery, replies, search } from "../api.ts";
import { oneAgent } from "../schemas/agents.ts";
import { message, newMessage, STORED } from "../schemas/conversation.ts";

const cameToMind = z
  .object({
    id: z.string().describe("The edge's id"),
    text: z.string(),
    clarity: z
      .enum(["full", "gist", "name", "retired"])
      .describe("How much of it was shown. `retired` is word that it no longer held."),
    how: z
      .enum(["cued", "recalled", "in-view"])
      .describe("Brought by that turn's input, found by a recall in that turn, or in the window anyway"),
  })
  .openapi("CameToMind");

const send = createRoute({
  method: "post",
  path: "/agents/{agent}/messages",
  summary: "Write to an agent",
  request: { params: oneAgent, body: body(newMessage) },
  responses: STORED,
});

const list = createRoute({
  method: "get",
  path: "/agents/{agent}/messages",
  summary: "The conversation with an agent",
  request: {
    params: oneAgent,
    query: pageQuery.extend({
      search,
      passage: name.optional().describe("Only the message with this passage"),
    }),
  },
  responses: replies(200, "Oldest first", pageOf(message)),
});

const read = createRoute({
  method: "get",
  path: "/agents/{agent}/messages/{id}",
  summary: "One message",
  request: { params: oneAgent.extend({ id: name }) },
  responses: replies(200, "The message", message),
});

const listOfGuest = createRoute({
  method: "get",
  path: "/guests/{id}/messages",
  summary: "A guest's conversation, for the owner of their agent alone",
  request: { params: byId, query: pageQuery },
  responses: replies(200, "Oldest first", pageOf(message)),
});

const memory = createRoute({
  method: "get",
  path: "/agents/{agent}/messages/{id}/memory",
  summary: "The facts that the agent had before it when it wrote a reply. Any other message has none.",
  request: { params: oneAgent.extend({ id: name }) },
  responses: replies(200, "Those that the caller may still see", z.object({ items: z.array(cameToMind) })),
});

export function messageRoutes(): Api {
  const api = newApi();

  api.openapi(send, async (c) => {
    const id = await c.var.desk.send(c.req.valid("param").agent, c.req.valid("json"));
    return c.json({ id }, 202);
  });

  api.openapi(list, async (c) =>
    c.json(await c.var.desk.messages(c.req.valid("param").agent, c.req.valid("query")), 200),
  );

  api.openapi(listOfGuest, async (c) =>
    c.json(await c.var.desk.guestMessages(c.req.valid("param").id, c.req.valid("query")), 200),
  );

  api.openapi(read, async (c) => {
    const { agent, id } = c.req.valid("param");
    return c.json(await c.var.desk.message(agent, id), 200);
  });

  api.openapi(memory, async (c) => {
    const { agent, id } = c.req.valid("param");
    return c.json({ items: await c.var.desk.cameToMind(agent, id) }, 200);
  });

  return api;
}
