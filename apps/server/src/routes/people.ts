import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService } from "@retinue/runtime";
import { checkAdministrator, newPerson, pageFrom } from "@retinue/runtime/internal";
import { type Api, body, byId, name, named, newApi, pageOf, pageQuery, replies } from "../api.ts";
import { person, shown } from "../schemas/people.ts";

const add = createRoute({
  method: "post",
  path: "/people",
  summary: "Add a member, with a personal agent (administrators only)",
  request: { body: body(newPerson) },
  responses: replies(
    201,
    "The member. The token is shown only this once.",
    person.extend({ token: z.string() }),
  ),
});

const list = createRoute({
  method: "get",
  path: "/people",
  summary: "Everyone in the organisation (administrators only)",
  request: { query: pageQuery },
  responses: replies(200, "A page of people", pageOf(person)),
});

const listColleagues = createRoute({
  method: "get",
  path: "/colleagues",
  summary: "The members' names, for any member",
  request: { query: pageQuery },
  responses: replies(
    200,
    "A page of members",
    pageOf(person.pick({ id: true, name: true }).openapi("Colleague")),
  ),
});

const change = createRoute({
  method: "patch",
  path: "/people/{id}",
  summary: "Make someone an administrator, or a plain member (administrators only)",
  request: { params: byId, body: body(z.strictObject({ administrator: z.boolean() })) },
  responses: replies(200, "The person", person),
});

const leaver = {
  params: byId,
  query: z.object({
    successor: name.optional().describe("The id of the member who takes over. By default, the caller."),
  }),
};

const work = z.object({ tasks: z.number(), calendar: z.number(), worklist: z.number() });

const departure = createRoute({
  method: "get",
  path: "/people/{id}/departure",
  summary: "What removing someone would do, in counts. Changes nothing. (administrators only)",
  request: leaver,
  responses: replies(
    200,
    "Their open work",
    z
      .object({
        successor: named,
        passes: work.extend({ requests: z.number(), agents: z.number() }),
        ends: work.describe("What was their own"),
        covers: z.object({
          held: z.number().describe("They go back"),
          given: z.number().describe("They become permanent"),
        }),
      })
      .openapi("Departure"),
  ),
});

const remove = createRoute({
  method: "delete",
  path: "/people/{id}",
  summary: "End someone's access for good, and reassign their open work (administrators only)",
  request: leaver,
  responses: replies(200, "The person who has gone", person),
});

export function peopleRoutes({ people, rosterOf }: MemoryService): Api {
  const api = newApi();

  api.openapi(add, async (c) => {
    checkAdministrator(c.var.person, "add people");

    const added = await people.add(c.req.valid("json"));
    return c.json({ ...shown(added), token: await people.issueToken(added.id) }, 201);
  });

  api.openapi(list, async (c) => {
    checkAdministrator(c.var.person, "list people");

    const { items, next } = await people.list(c.req.valid("query"));
    return c.json({ items: items.map(shown), next }, 200);
  });

  api.openapi(listColleagues, async (c) => {
    const members = (await people.everyone()).filter(({ operator }) => !operator);
    const colleagues = members.map(({ id, name }) => ({ id, name }));
    return c.json(await pageFrom(colleagues, c.req.valid("query")), 200);
  });

  api.openapi(change, async (c) => {
    const { administrator } = c.req.valid("json");
    const changed = await rosterOf(c.var.person).setAdministrator(c.req.valid("param").id, administrator);
    return c.json(shown(changed), 200);
  });

  api.openapi(departure, async (c) => {
    const { successor } = c.req.valid("query");
    return c.json(await rosterOf(c.var.person).departure(c.req.valid("param").id, successor), 200);
  });

  api.openapi(remove, async (c) => {
    const { successor } = c.req.valid("query");
    return c.json(shown(await rosterOf(c.var.person).remove(c.req.valid("param").id, successor)), 200);
  });

  return api;
}
