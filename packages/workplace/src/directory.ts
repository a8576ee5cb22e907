import type { Directory } from "@retinue/harness";
import type { Space } from "@retinue/tools";
import type { People } from "./people.ts";

/** Says who may talk to which agent: each person to their own, which they can also call `me`. */
export function createDirectory(people: People, spaceOf: (personId: string) => Space): Directory {
  return {
    async party(personId, agentId) {
      const person = await people.find(personId);
      if (!person || (agentId !== "me" && agentId !== person.agent.id)) return undefined;

      return { person, agent: person.agent, space: spaceOf(person.id) };
    },
  };
}
