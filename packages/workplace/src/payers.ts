import type { Payers } from "@retinue/harness/internal";
import type { Database } from "@retinue/store";
import { serviceAgentEvenIfRetired } from "./agents/finding.ts";
import { groupById } from "./groups/belonging.ts";
import { findEvenIfRemoved } from "./people/finding.ts";

/** A retired agent is still found by its id, so that what it has used keeps its name. */
export function payersIn(db: Database): Payers {
  return {
    async person(id) {
      const found = await findEvenIfRemoved(db, id);
      if (found) return found.isRemoved ? undefined : found.person;

      const group = await groupById(db, id);
      return group && { kind: "channel", id, name: `#${group.name}`, timezone: "UTC", heldDay: null };
    },

    async agent(called) {
      const agent = await serviceAgentEvenIfRetired(db, called);
      if (!agent) return undefined;

      const { id, owner, definition, timezone, heldDay } = agent;
      const { name, budget } = definition;
      return { id, ownerId: owner.id, service: { name, budget, timezone, heldDay } };
    },
  };
}
