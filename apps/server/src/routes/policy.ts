import { createRoute, z } from "@hono/zod-openapi";
import type { Runtime } from "@retinue/runtime";
import { type Api, body, name, newApi, replies, time } from "../api.ts";

const verdict = z.enum(["allow", "ask", "deny"]);

const grant = z.object({
  id: z.string(),
  permission: z.string(),
  command: z.string().optional().describe("The one shell command that it covers"),
  prefix: z.string().optional().describe("Or the first words of those that it does"),
  at: time,
});

const permission = z
  .object({
    name: z.string(),
    description: z.string().describe("For a person"),
    default: z.enum(["allow", "ask"]).describe("What usually happens with no rule"),
  })
  .openapi("Permission");

const policy = z
  .object({
    rules: z
      .record(z.string(), verdict)
      .describe("The agent's own, by tool or by permission, such as shell.network"),
    organisation: z
      .record(z.string(), verdict)
      .describe("From the settings. The stricter of two rules holds."),
    grants: z.array(grant).readonly().describe('What you have answered with "always"'),
    permissions: z
      .array(permission)
      .readonly()
      .describe("What your workers have. A family stands for its members."),
  })
  .openapi("Policy");

const organisationPolicy = z.object({ rules: z.record(z.string(), verdict) }).openapi("OrganisationPolicy");

const changes = body(z.strictObject({ rules: z.record(name, verdict.nullable()) }));
const params = z.object({ agent: name });
const responses = replies(200, "The policy as it now stands", policy);

const read = createRoute({
  method: "get",
  path: "/agents/{agent}/policy",
  summary: "What an agent's workers may do",
  request: { params },
  responses,
});

const change = createRoute({
  method: "patch",
  path: "/agents/{agent}/policy",
  summary: "Set rules, or take them away with null",
  request: { params, body: changes },
  responses,
});

const revoke = createRoute({
  method: "delete",
  path: "/agents/{agent}/policy/grants/{id}",
  summary: 'Take back an "always"',
  request: { params: params.extend({ id: name }) },
  responses,
});

const readOrganisation = createRoute({
  method: "get",
  path: "/policy",
  summary: "The organisation's rules (administrators only)",
  responses: replies(200, "The rules", organisationPolicy),
});

const changeOrganisation = createRoute({
  method: "patch",
  path: "/policy",
  summary: "Set the organisation's rules, or take them away with null (administrators only)",
  request: { body: changes },
  responses: replies(200, "The rules as they now stand", organisationPolicy),
});

export function policyRoutes({ policyOf }: Runtime): Api {
  const api = newApi();

  api.openapi(readOrganisation, (c) => c.json({ rules: policyOf(c.var.person).rules() }, 200));
  api.openapi(changeOrganisation, async (c) =>
    c.json({ rules: await policyOf(c.var.person).change(c.req.valid("json").rules) }, 200),
  );

  api.openapi(read, async (c) =>
    c.json(await c.var.desk.permissions.policy(c.req.valid("param").agent), 200),
  );

  api.openapi(change, async (c) => {
    const { agent } = c.req.valid("param");
    return c.json(await c.var.desk.permissions.changeRules(agent, c.req.valid("json").rules), 200);
  });

  api.openapi(revoke, async (c) => {
    const { agent, id } = c.req.valid("param");
    return c.json(await c.var.desk.permissions.revoke(agent, id), 200);
  });
  return api;
}
