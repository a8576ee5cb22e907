import type { AgentVersion, Proposal } from "@retinue/runtime/internal";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { type JsonFlag, print, printJson, remark, report } from "../terminal/output.ts";
import { dayOf, exact, invocation, oneLine } from "../terminal/text.ts";

const ORIGINS: Readonly<Record<AgentVersion["source"], string>> = {
  start: "as it began",
  file: "from its file",
  person: "written",
  proposal: "a proposal approved",
  restore: "restored",
};

export async function showHistory(agent: string, flags: ReachFlags & JsonFlag): Promise<void> {
  const versions = await withClient(flags, (client) => client.agents.versions(agent));

  report(flags, versions, () => versions.map(versionEntry).join("\n\n"));
}

export async function restoreVersion(agent: string, number: string, flags: ReachFlags): Promise<void> {
  const { version } = await withClient(flags, (client) => client.agents.restore(agent, number));

  print(`The text of version ${number} is in force, as version ${version}.`);
}

export async function listProposals(flags: ReachFlags & JsonFlag): Promise<void> {
  const proposals = await withClient(flags, (client) => client.agents.openProposals());

  if (flags.json) printJson(proposals);
  else if (proposals.length === 0) remark("No proposal waits for you.");
  else print(proposals.map(proposalEntry).join("\n\n"));
}

export async function approveProposal(id: string, flags: ReachFlags): Promise<void> {
  const { agent, version = 1 } = await withClient(flags, (client) => client.agents.decide(id, "approve"));
  const undoing = invocation(`agents restore ${agent.handle} ${version - 1}`);

  print(`${agent.name} is at version ${version}. \`${undoing}\` undoes it.`);
}

export async function declineProposal(id: string, flags: ReachFlags): Promise<void> {
  const { agent } = await withClient(flags, (client) => client.agents.decide(id, "decline"));

  print(`Declined. ${agent.name} stays as it is.`);
}

function versionEntry({ version, at, source, by, why, diff }: AgentVersion): string {
  const origin = by ? `${ORIGINS[source]} by ${by.name}` : ORIGINS[source];

  return `Version ${version}, ${dayOf(at)}, ${origin}${why && `: ${oneLine(why)}`}\n${diff.trimEnd()}`;
}

function proposalEntry({ id, agent, by, at, why, conflict, diff }: Proposal): string {
  const heading = `${id}: for ${agent.name}, from ${by.name}, ${dayOf(at)}\nWhy: ${oneLine(why)}`;

  return [heading, conflict && `It no longer applies: ${conflict}.`, exact(diff.trimEnd())]
    .filter(Boolean)
    .join("\n");
}
