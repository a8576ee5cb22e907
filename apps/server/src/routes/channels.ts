import { createRoute, z } from "@hono/zod-openapi";
import type { Runtime } from "@retinue/runtime";
import { type Api, body, name, named, newApi, pageOf, pageQuery, replies, search } from "../api.ts";
import { EVENT_STREAM, resuming, type Streaming, streamEvents } from "../live-events.ts";
import { message, newMessage, STORED, slept } from "../schemas/conversation.ts";

const channel = z
  .object({
    id: z.string(),
    name: z.string(),
    ref: z.string().describe("The audience of what is said and learned in it"),
    open: z.boolean().describe("It holds every member and every service agent"),
  })
  .openapi("Channel");

const detail = z
  .object({
    ...channel.shape,
    people: z.array(named).readonly(),
    agents: z.array(named.extend({ handle: z.string() })).readonly(),
  })
  .openapi("ChannelDetail");

const params = z.object({ name: name.describe("Its name, which is its group's, in any letter case") });
const oneMessage = params.extend({ id: name });

const create = createRoute({
  method: "post",
  path: "/channels",
  summary: "Create a channel that is open to all members and service agents (administrators only)",
  description: "It is an open group. For a closed one, create a group: every group has a channel.",
  request: { body: body(z.object({ name: z.string() })) },
  responses: replies(201, "The channel", channel),
});

const list = createRoute({
  method: "get",
  path: "/channels",
  summary: "The channels that the caller is in",
  request: { query: pageQuery },
  responses: replies(200, "By name", pageOf(channel)),
});

const get = createRoute({
  method: "get",
  path: "/channels/{name}",
  summary: "One channel, and who is in it",
  request: { params },
  responses: replies(200, "The channel", detail),
});

const send = createRoute({
  method: "post",
  path: "/channels/{name}/messages",
  summary: "Write in a channel. `@NAME` calls on an agent or a person.",
  request: {
    params,
    body: body(
      z.object({
        ...newMessage.shape,
        thread: name.optional().describe("The id of a message that this answers"),
      }),
    ),
  },
  responses: STORED,
});

const messages = createRoute({
  method: "get",
  path: "/channels/{name}/messages",
  summary: "A channel's messages, replies included",
  request: {
    params,
    query: pageQuery.extend({
      search,
      passage: name.optional().describe("Only the message with this passage"),
      thread: name.optional().describe("Only the message with this id, and the thread that it began"),
      top: z.stringbool().optional().describe("Leaves out the replies"),
    }),
  },
  responses: replies(200, "Oldest first", pageOf(message)),
});

const read = createRoute({
  method: "get",
  path: "/channels/{name}/messages/{id}",
  summary: "One message",
  request: { params: oneMessage },
  responses: replies(200, "The message", message),
});

const erase = createRoute({
  method: "delete",
  path: "/channels/{name}/messages/{id}",
  summary:
    "Erase a message, with the answers, facts and tasks that came of it (its writer, or an administrator)",
  request: { params: oneMessage },
  responses: replies(200, "It is erased", z.object({})),
});

const sleep = createRoute({
  method: "post",
  path: "/channels/{name}/sleep",
  summary: "Consolidate what has been said into memory now",
  request: { params },
  responses: replies(200, "It is committed", slept),
});

const events = createRoute({
  method: "get",
  path: "/channels/{name}/events",
  summary: "A channel's stored events, as /events gives the caller's own",
  request: { params, headers: resuming },
  responses: EVENT_STREAM,
});

export function channelRoutes({ channelsOf }: Runtime, streaming: Streaming): Api {
  const api = newApi();

  api.openapi(create, async (c) =>
    c.json(await channelsOf(c.var.person).create(c.req.valid("json").name), 201),
  );
  api.openapi(list, async (c) => c.json(await channelsOf(c.var.person).list(c.req.valid("query")), 200));

  api.openapi(get, async (c) => {
    const channel = await channelsOf(c.var.person).named(c.req.valid("param").name);
    return c.json(await channel.detail(), 200);
  });

  api.openapi(send, async (c) => {
    const channel = await channelsOf(c.var.person).named(c.req.valid("param").name);
    return c.json({ id: await channel.send(c.req.valid("json")) }, 202);
  });

  api.openapi(messages, async (c) => {
    const channel = await channelsOf(c.var.person).named(c.req.valid("param").name);
    return c.json(await channel.messages(c.req.valid("query")), 200);
  });

  api.openapi(read, async (c) => {
    const { name, id } = c.req.valid("param");
    const channel = await channelsOf(c.var.person).named(name);
    return c.json(await channel.message(id), 200);
  });

  api.openapi(erase, async (c) => {
    const { name, id } = c.req.valid("param");
    const channel = await channelsOf(c.var.person).named(name);
    await channel.erase(id);
    return c.json({}, 200);
  });

  api.openapi(sleep, async (c) => {
    const channel = await channelsOf(c.var.person).named(c.req.valid("param").name);
    return c.json(await channel.sleep(), 200);
  });

  api.openapi(events, async (c) => {
    const channel = await channelsOf(c.var.person).named(c.req.valid("param").name);
    return streamEvents(c, streaming, channel.events);
  });
  return api;
}
