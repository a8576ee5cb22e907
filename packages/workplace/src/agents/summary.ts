import { partsOfAddress } from "@retinue/memory/internal";
import type { Database } from "@retinue/store";
import { memberships } from "../groups/audiences.ts";
import { groups } from "../groups/schema.ts";
import { keyOf } from "../name.ts";
import { inWords } from "../office/in-words.ts";
import type { Person } from "../people/person.ts";
import type { DefinitionFault } from "./fault.ts";
import type { ServiceAgent } from "./finding.ts";
import { mayEdit, type Subject } from "./subject.ts";

export interface AgentSummary {
  readonly id: string;
  readonly ref: string;
  readonly kind: "service" | "personal";
  readonly handle: string;
  readonly name: string;
  readonly mandate: string;
  readonly owner: { readonly id: string; readonly name: string };
  /** Those of its definition's that the caller may know of. */
  readonly groups: readonly string[];
  readonly guests: boolean;
  readonly coach: boolean;
  /** A cron pattern. */
  readonly schedule: string | null;
  /** The same in words. */
  readonly recurrence?: string | undefined;
  readonly timezone: string;
  readonly version: number;
  readonly retired: boolean;
  readonly mayEdit: boolean;
  /** These two are only for those who may edit it. */
  readonly fault?: DefinitionFault | undefined;
  readonly warnings: readonly string[];
}

/** Resolves to a function that says of a service agent what this caller may know. */
export async function summariser(
  db: Database,
  caller: Person,
  faults: readonly DefinitionFault[],
): Promise<(agent: ServiceAgent) => AgentSummary> {
  const known = caller.administrator
    ? (await db.select().from(groups)).map(({ name }) => name)
    : (await memberships.membership(db, caller.ref)).groups;
  const spelt = (listed: string): string | undefined => known.find((name) => keyOf(name) === keyOf(listed));

  return (agent) => {
    const { id, ref, handle, definition, owner, timezone, version } = agent;
    const { name, mandate, guests, coach, schedule = null } = definition;
    const isEditor = mayEdit(caller, { ownerId: owner.id, service: agent });

    // To anyone else, a warning would tell which groups exist.
    const missing = caller.administrator ? definition.groups.filter((listed) => !spelt(listed)) : [];

    return {
      id,
      ref,
      kind: "service",
      handle,
      name,
      mandate,
      owner,
      guests,
      coach,
      schedule,
      timezone,
      version,
      groups: definition.groups.flatMap((listed) => spelt(listed) ?? []),
      recurrence: schedule === null ? undefined : inWords(schedule),
      retired: agent.isRetired,
      mayEdit: isEditor,
      fault: isEditor ? faults.find((fault) => fault.handle === handle) : undefined,
      warnings: [
        ...missing.map((listed) => `There is no group "${listed}" yet. The agent joins it once there is.`),
        ...(isEditor ? definition.notes.flatMap(warningOfBarePath) : []),
      ],
    };
  };
}

function warningOfBarePath(address: string): string[] {
  const { path, audience } = partsOfAddress(address);
  if (audience !== "private") return [];

  return [
    `"${address}" means another note in each conversation. For a shared one, write ${path}@group:NAME.`,
  ];
}

export function personalSummary(person: Person, { id, handle, name, version }: Subject): AgentSummary {
  return {
    id,
    ref: person.agent.ref,
    kind: "personal",
    handle,
    name,
    mandate: `Works for ${person.name} alone.`,
    owner: { id: person.id, name: person.name },
    groups: [],
    guests: false,
    coach: false,
    schedule: null,
    timezone: person.timezone,
    version,
    retired: false,
    mayEdit: true,
    warnings: [],
  };
}
