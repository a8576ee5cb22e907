import type { Directory, Party } from "@retinue/harness/internal";
import type { Store } from "@retinue/store";
import { OWN_PATH } from "@retinue/tools/internal";
import { type ServiceAgent, serviceAgentCalled, serviceAgentEvenIfRetired } from "./agents/finding.ts";
import {
  agentsIn,
  type GroupRow,
  groupById,
  groupsOfMember,
  takesIn,
  usualTimeZone,
} from "./groups/belonging.ts";
import { refOf } from "./groups/membership.ts";
import { findEvenIfRemoved } from "./people/finding.ts";
import type { Person } from "./people/person.ts";
import { groupSpace, type Layout, spacesOf } from "./spaces/reach.ts";
import { spacesOfService } from "./spaces/service.ts";
import { secretsForService } from "./vault/for-service.ts";
import { secretsForWorkers } from "./vault/for-workers.ts";
import type { Vault } from "./vault/vault.ts";

const MOST_JOINT_INSTRUCTIONS = 4000;

interface DirectoryOptions {
  readonly store: Store;
  readonly layout: Layout;
  readonly vault: Vault;
  /** Reads the folder of definitions, in case one has only just been saved. */
  syncAgents(): Promise<void>;
}

/**
 * Says who may talk to which agent. A member has their own, which they call `me`, and every service agent. A guest
 * has the one that admits them, and a channel those that are in it.
 */
export function createDirectory(options: DirectoryOptions): Directory {
  const { db } = options.store;

  async function agentCalled(name: string): Promise<ServiceAgent | undefined> {
    const known = await serviceAgentEvenIfRetired(db, name);
    return known ?? options.syncAgents().then(() => serviceAgentCalled(db, name));
  }

  return {
    async party(personId, agentId) {
      const { person, isRemoved = false } = (await findEvenIfRemoved(db, personId)) ?? {};
      const isOwn = agentId === "me" || agentId === person?.agent.id;
      if (person?.kind === "member" && isOwn) return personal(options, person, isRemoved);

      const group = person ? undefined : await groupById(db, personId);
      if (group && agentId === group.id) return channelItself(options, group);

      const agent = await agentCalled(person && isOwn ? person.agent.id : agentId);
      if (agent && group) return inChannel(options, group, agent);
      if (!agent || !person || (person.kind === "guest" && agent.id !== person.agent.id)) return undefined;

      const isShutOut = person.kind === "guest" && !agent.definition.guests;
      return served(options, person, agent, isRemoved || isShutOut);
    },

    async oversees(personId, { person, steward }) {
      if (person.kind !== "channel") return person.kind === "guest" && steward === personId;

      return (await groupsOfMember(db, personId)).some(({ id }) => id === person.id);
    },
  };
}

export function partyAgentOf({
  id,
  ref,
  handle,
  definition,
  timezone,
  heldDay,
}: ServiceAgent): Party["agent"] {
  const {
    name,
    mandate,
    instructions,
    models,
    tools: rules,
    budget,
    organisation,
    notes: subscriptions,
  } = definition;
  const { audience: shares, ...memory } = definition.memory;

  return {
    id,
    ref,
    instructions,
    memory: { ...memory, shares, subscriptions },
    service: {
      name,
      handle,
      mandate,
      isCoach: definition.coach,
      organisation,
      models,
      rules,
      budget,
      timezone,
      heldDay,
    },
  };
}

function personal({ store, layout, vault }: DirectoryOptions, person: Person, isRemoved: boolean): Party {
  return {
    person,
    agent: person.agent,
    steward: person.id,
    isRemoved,
    spaces: () => spacesOf(store.db, layout, person),
    secrets: secretsForWorkers(vault, person.id),
    mask: (tx) => vault.mask(person.id, tx),
    vaultFault: (db) => vault.fault(db),
  };
}

/** A service agent lends nobody's rights, so here not even an administrator is one. */
function served(
  options: DirectoryOptions,
  person: Party["person"],
  agent: ServiceAgent,
  hasLeft: boolean,
): Party {
  const { store, layout, vault } = options;
  const secrets = secretsForService(vault, agent, person);

  return {
    person: { ...person, administrator: false },
    agent: partyAgentOf(agent),
    steward: person.kind === "member" ? person.id : agent.owner.id,
    isRemoved: hasLeft || agent.isRetired,
    spaces: () => spacesOfService(store.db, layout, person, agent),
    secrets,
    mask: secrets.mask,
    vaultFault: (db) => vault.fault(db),
  };
}

function inChannel(options: DirectoryOptions, group: GroupRow, agent: ServiceAgent): Party {
  const party = served(options, asReader(group, agent.timezone), agent, !takesIn(group, agent.definition));
  const memory = { ...party.agent.memory, shares: refOf(group.name) };

  return { ...party, agent: { ...party.agent, memory } };
}

/** It holds the messages and sleeps on them. It runs no task, so nobody need answer for it. */
async function channelItself({ store, layout, vault }: DirectoryOptions, group: GroupRow): Promise<Party> {
  const person = asReader(group, await usualTimeZone(store.db, group));
  const instructions = (await agentsIn(store.db, group)).map(
    ({ definition }) => definition.memory.instructions,
  );
  const memory = {
    enabled: true,
    instructions: jointly(instructions),
    tuning: {},
    shares: refOf(group.name),
  };

  return {
    person,
    agent: { id: group.id, ref: person.ref, instructions: "", memory },
    steward: group.id,
    isRemoved: false,
    spaces: async () => [groupSpace(layout, group, OWN_PATH), groupSpace(layout, group)],
    secrets: secretsForWorkers(vault, group.id),
    mask: (tx) => vault.mask(group.id, tx),
    vaultFault: (db) => vault.fault(db),
  };
}

/** What any of a channel's agents may never record, the channel may not either. */
function jointly(instructions: readonly string[]): string {
  return [...new Set(instructions)].join("\n").trim().slice(0, MOST_JOINT_INSTRUCTIONS);
}

function asReader({ id, name }: GroupRow, timezone: string): Party["person"] {
  return {
    kind: "channel",
    id,
    ref: `channel:${id}`,
    name: `#${name}`,
    timezone,
    heldDay: null,
    administrator: false,
  };
}
