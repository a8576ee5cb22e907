import { createRoute, z } from "@hono/zod-openapi";
import { type Api, body, newApi, replies } from "../api.ts";
import { oneAgent } from "../schemas/agents.ts";
import { slept } from "../schemas/conversation.ts";

const activity = z
  .object({
    conversation: z.string().describe("The ref by which memory knows it, and by which it is erased"),
    working: z.boolean().describe("The agent or one of its workers has something to do now"),
    replying: z
      .boolean()
      .describe("The agent itself has, and is neither paused nor waiting for a model or a budget"),
    blocked: z.boolean().describe("Something waits for a budget, or a model that can't be used"),
    blockedBy: z.object({ budget: z.boolean(), model: z.boolean() }).describe("Which of the two"),
    paused: z.boolean().describe("An administrator has paused all work"),
    held: z.boolean().describe("The caller has paused their own tasks"),
    lastEvent: z.number().describe("The id of the caller's latest event at that moment"),
  })
  .openapi("Activity");

const hold = createRoute({
  method: "put",
  path: "/agents/{agent}/hold",
  summary: "Pause all of the caller's tasks, or let them go on. The agent still answers.",
  request: { params: oneAgent, body: body(z.object({ held: z.boolean() })) },
  responses: replies(200, "How things stand", activity),
});

const watch = createRoute({
  method: "get",
  path: "/agents/{agent}/activity",
  summary: "Whether more is to come without a word from the caller",
  request: { params: oneAgent },
  responses: replies(200, "How things stand", activity),
});

const stop = createRoute({
  method: "post",
  path: "/agents/{agent}/stop",
  summary: "Stop the agent's reply. Its tasks carry on.",
  request: { params: oneAgent },
  responses: replies(202, "The stop is stored", z.object({})),
});

const sleep = createRoute({
  method: "post",
  path: "/agents/{agent}/sleep",
  summary: "Consolidate the conversation into memory now, and open a new window",
  request: { params: oneAgent },
  responses: replies(200, "Both are committed", slept),
});

/** What an agent is doing, and the ways to steer that. */
export function activityRoutes(): Api {
  const api = newApi();

  api.openapi(hold, async (c) =>
    c.json(await c.var.desk.hold(c.req.valid("param").agent, c.req.valid("json").held), 200),
  );

  api.openapi(watch, async (c) => c.json(await c.var.desk.activity(c.req.valid("param").agent), 200));

  api.openapi(stop, async (c) => {
    await c.var.desk.stop(c.req.valid("param").agent);
    return c.json({}, 202);
  });

  api.openapi(sleep, async (c) => c.json(await c.var.desk.sleep(c.req.valid("param").agent), 200));
  return api;
}
