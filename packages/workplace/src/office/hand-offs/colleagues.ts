import type { Change } from "@retinue/harness/internal/office";
import { allServiceAgents, serviceAgentById, serviceAgentCalled } from "../../agents/finding.ts";
import { agentsIn, groupById } from "../../groups/belonging.ts";
import { keyOf } from "../../name.ts";
import { findEveryone } from "../../people/finding.ts";
import { allCalled, firstNameOf } from "../../people/naming.ts";
import { WorkplaceError } from "../../workplace-error.ts";
import type { Holder } from "../holder.ts";
import { chatOf } from "../letters.ts";

/** Someone who can be asked, and the conversation in which they will find the request. */
export interface Colleague extends Holder {
  readonly name: string;
  readonly isAgent: boolean;
}

const OWNER = /^((my|your|the) )?owner$/i;

/**
 * An agent is asked in its own conversation with whoever reads the asker's. So it works with its own rights, and
 * knows nothing there that its answer may not tell. For a guest, only the agent's owner can be asked.
 */
export async function colleagueCalled(change: Change, written = ""): Promise<Colleague> {
  const { tx, conversation } = change;
  const { person, agent, steward } = conversation;
  if (person.kind === "guest") return { ...(await chatOf(tx, steward)), name: "a colleague", isAgent: false };

  const name = written.trim().replace(/^@/, "");
  const other = await serviceAgentCalled(tx, name);
  if (!other) {
    const self = OWNER.test(name) ? await serviceAgentById(tx, agent.id) : undefined;
    return personCalled(change, self?.owner.id ?? name);
  }
  if (other.id === agent.id) throw invalid("That is you.");

  const group = person.kind === "channel" ? await groupById(tx, person.id) : undefined;
  if (group && !(await agentsIn(tx, group)).some(({ id }) => id === other.id))
    throw invalid(`${other.definition.name} is not in this channel, so can't be asked from here.`);

  return { personId: person.id, agentId: other.id, name: other.definition.name, isAgent: true };
}

/** By id, by whole name, or by a first name that only one person has. */
async function personCalled({ tx, conversation }: Change, name: string): Promise<Colleague> {
  const everyone = await findEveryone(tx);
  const whole = allCalled(name, everyone);
  const matches = whole.length > 0 ? whole : everyone.filter((one) => firstNameOf(one.name) === keyOf(name));

  const [match, namesake] = matches;
  if (!match) {
    // Those that the window opened with may be out of date.
    const handles = (await allServiceAgents(tx)).map(({ handle }) => handle).join(", ");
    const agents = handles && ` The agents are: ${handles}.`;
    throw invalid(`No person or agent in the team is called ${JSON.stringify(name)}.${agents}`);
  }
  if (namesake)
    throw invalid(`That could be ${matches.map((one) => `${one.name} (${one.id})`).join(" or ")}.`);
  if (match.id === conversation.person.id)
    throw invalid(`${match.name} reads this conversation, so ask in your reply.`);

  return { personId: match.id, agentId: match.agent.id, name: match.name, isAgent: false };
}

function invalid(cause: string): WorkplaceError {
  return new WorkplaceError("invalid", cause);
}
