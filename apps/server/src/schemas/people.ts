import { z } from "@hono/zod-openapi";
import type { Person } from "@retinue/runtime";

export const person = z
  .object({
    id: z.string(),
    ref: z.string().describe("Their node in the ontology"),
    name: z.string(),
    timezone: z.string(),
    administrator: z.boolean(),
    owner: z.boolean().describe("Whoever runs Retinue. They can't be removed or demoted."),
    operator: z.boolean().describe("Whom RETINUE_ADMIN_TOKEN signs in. They can't be removed or demoted."),
    agent: z.string().describe("The id of their personal agent"),
  })
  .openapi("Person");

export function shown(someone: Person): z.infer<typeof person> {
  const { id, ref, name, timezone, administrator, owner, operator, agent } = someone;
  return { id, ref, name, timezone, administrator, owner, operator, agent: agent.id };
}
