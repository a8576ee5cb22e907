import { basename } from "node:path";
import {
  type AgentSummary,
  agentExamples,
  describeDefinitionFault,
  readDefinitionFile,
} from "@retinue/runtime/internal";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { type JsonFlag, print, printJson, remark, report } from "../terminal/output.ts";
import { counted, invocation, oneLine, typedPath } from "../terminal/text.ts";

export async function listAgents(flags: ReachFlags & JsonFlag): Promise<void> {
  const agents = await withClient(flags, (client) => client.agents.list());
  if (flags.json) return printJson(agents);

  if (agents.length === 0) {
    remark(
      `No service agent is in force. Try \`${invocation("agents add sales")}\`, or \`${invocation("agents check")}\`.`,
    );
  }
  for (const agent of agents) {
    print(entryOf(agent));
    if (agent.fault) remark(`  Not in force: ${describeDefinitionFault(agent.fault)}`);
  }
}

export async function showAgent(agent: string, flags: ReachFlags & JsonFlag): Promise<void> {
  report(flags, await withClient(flags, (client) => client.agents.definition(agent)), ({ text }) =>
    text.trimEnd(),
  );
}

export async function addAgent(handle: string, flags: ReachFlags): Promise<void> {
  const examples = await agentExamples();
  const example = examples.find(({ id }) => id === handle.toLowerCase());
  if (!example) {
    throw new CommandError(
      `There is no example "${handle}". There are ${examples.map(({ id }) => id).join(", ")}. ` +
        "For an agent of your own, write agents/NAME.md in the data folder.",
    );
  }

  const agent = await withClient(flags, async ({ agents }) => {
    await agents.define(example.id, { text: example.text, over: 0, why: "From the example" });
    return agents.get(example.id);
  });

  print(`${agent.name} is in service. To change it, edit agents/${agent.handle}.md in the data folder.`);
  for (const warning of agent.warnings) remark(warning);
}

export function checkAgents(file: string | undefined, flags: ReachFlags): Promise<void> {
  return file === undefined ? checkFolder(flags) : checkDraft(file, flags);
}

async function checkFolder(flags: ReachFlags): Promise<void> {
  const [faults, agents] = await withClient(flags, ({ agents }) =>
    Promise.all([agents.faults(), agents.list()]),
  );

  for (const { handle, warnings } of agents)
    for (const text of warnings) remark(`agents/${handle}.md: ${text}`);
  if (faults.length > 0) throw new CommandError(faults.map(describeDefinitionFault).join("\n"));

  print(`${counted(agents.length, "definition")} in force, and no faults.`);
}

async function checkDraft(file: string, flags: ReachFlags): Promise<void> {
  const path = typedPath(file);
  const text = await readDefinitionFile(path);
  const { fault } =
    typeof text === "string"
      ? await withClient(flags, ({ agents }) => agents.check(basename(path), text))
      : { fault: text };
  if (fault) throw new CommandError(describeDefinitionFault({ ...fault, file }));

  print(`${file} has no faults.`);
}

function entryOf({ handle, name, mandate, owner, version, guests }: AgentSummary): string {
  const particulars = [`version ${version}`, `owned by ${owner.name}`, guests && "admits guests"];

  return `@${handle}: ${name} (${particulars.filter(Boolean).join("; ")})\n  ${oneLine(mandate)}`;
}
