import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService, Person } from "@retinue/runtime";
import { personChanges } from "@retinue/runtime/internal";
import { type Api, body, named, newApi, replies } from "../api.ts";
import { person, shown } from "../schemas/people.ts";

const me = person
  .extend({
    model: z.string().nullable().describe("The main session's model, if one is chosen"),
    welcomed: z
      .boolean()
      .describe("False until the owner, or someone who was invited, first changes their details"),
    guest: z
      .object({ agent: named })
      .optional()
      .describe("Only for a guest: the one agent that they can talk to. A guest is told of no model."),
  })
  .openapi("Me");

export type Me = z.infer<typeof me>;

const whoAmI = createRoute({
  method: "get",
  path: "/me",
  summary: "Who is calling",
  responses: replies(200, "The caller", me),
});

const introduce = createRoute({
  method: "patch",
  path: "/me",
  summary: "Change the caller's name or time zone, and count them as welcomed",
  request: { body: body(personChanges) },
  responses: replies(200, "The caller", me),
});

export function meRoutes({ people }: MemoryService, model: () => Me["model"]): Api {
  const api = newApi();

  function meOf(caller: Person): Me {
    const { kind, welcomed, agent } = caller;
    const guest = kind === "guest" ? { agent: { id: agent.id, name: agent.name ?? "" } } : undefined;

    return { ...shown(caller), welcomed, model: guest ? null : model(), guest };
  }

  api.openapi(whoAmI, (c) => c.json(meOf(c.var.person), 200));
  api.openapi(introduce, async (c) =>
    c.json(meOf(await people.update(c.var.person, c.req.valid("json"))), 200),
  );
  return api;
}
