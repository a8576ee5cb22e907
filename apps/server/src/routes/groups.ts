import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService, Person } from "@retinue/runtime";
import { pageFrom } from "@retinue/runtime/internal";
import { type Api, body, name, newApi, pageOf, pageQuery, replies } from "../api.ts";

const group = z
  .object({
    id: z.string(),
    name: z.string(),
    ref: z.string().describe("Its node in the ontology, and its audience"),
    open: z.boolean().describe("Whether it holds every member and every service agent"),
    member: z.boolean().describe("Whether the caller is in it"),
  })
  .openapi("Group");

const member = z.object({ id: z.string(), ref: z.string(), name: z.string() });
const change = z.object({ changed: z.boolean().describe("False if it was so already") });

const oneGroup = z.object({ group: name.describe("Its name, in any letter case") });
const oneMember = oneGroup.extend({ person: name.describe("A person's id, or `me`") });

const create = createRoute({
  method: "post",
  path: "/groups",
  summary: "Create a group, empty or open to all (administrators only). A name is used once, for good.",
  request: { body: body(z.object({ name: z.string(), open: z.boolean().optional() })) },
  responses: replies(201, "The group", group),
});

const list = createRoute({
  method: "get",
  path: "/groups",
  summary: "The caller's groups, or for an administrator all of them",
  request: {
    query: pageQuery.extend({ mine: z.stringbool().optional().describe("Only those that the caller is in") }),
  },
  responses: replies(200, "A page of groups", pageOf(group)),
});

const get = createRoute({
  method: "get",
  path: "/groups/{group}",
  summary: "One group",
  request: { params: oneGroup },
  responses: replies(200, "The group", group),
});

const listMembers = createRoute({
  method: "get",
  path: "/groups/{group}/members",
  summary: "A group's members, in the order in which they joined",
  request: { params: oneGroup, query: pageQuery },
  responses: replies(200, "A page of members", pageOf(member)),
});

const listAgents = createRoute({
  method: "get",
  path: "/groups/{group}/agents",
  summary: "The service agents in a group. Each one's definition says which groups it is in.",
  request: { params: oneGroup, query: pageQuery },
  responses: replies(200, "A page of agents", pageOf(member)),
});

const addMember = createRoute({
  method: "put",
  path: "/groups/{group}/members/{person}",
  summary: "Add a member, who can then read all that was ever shared with the group (administrators only)",
  request: { params: oneMember },
  responses: replies(200, "They are a member", change),
});

const removeMember = createRoute({
  method: "delete",
  path: "/groups/{group}/members/{person}",
  summary: "Remove a member. What they shared stays with the group (administrators only)",
  request: { params: oneMember },
  responses: replies(200, "They are not a member", change),
});

export function groupRoutes({ groupsOf }: MemoryService): Api {
  const api = newApi();

  api.openapi(create, async (c) => {
    const { name, open } = c.req.valid("json");
    return c.json(await groupsOf(c.var.person).create(name, { open }), 201);
  });
  api.openapi(list, async (c) => c.json(await groupsOf(c.var.person).list(c.req.valid("query")), 200));
  api.openapi(get, async (c) => c.json(await groupsOf(c.var.person).get(c.req.valid("param").group), 200));

  api.openapi(listMembers, async (c) => {
    const { group } = c.req.valid("param");
    return c.json(await groupsOf(c.var.person).members(group, c.req.valid("query")), 200);
  });

  api.openapi(listAgents, async (c) => {
    const agents = await groupsOf(c.var.person).agents(c.req.valid("param").group);
    return c.json(await pageFrom(agents, c.req.valid("query")), 200);
  });

  api.openapi(addMember, async (c) => {
    const { group, person } = c.req.valid("param");
    const changed = await groupsOf(c.var.person).addMember(group, idOf(person, c.var.person));
    return c.json({ changed }, 200);
  });

  api.openapi(removeMember, async (c) => {
    const { group, person } = c.req.valid("param");
    const changed = await groupsOf(c.var.person).removeMember(group, idOf(person, c.var.person));
    return c.json({ changed }, 200);
  });
  return api;
}

function idOf(person: string, caller: Person): string {
  return person === "me" ? caller.id : person;
}
