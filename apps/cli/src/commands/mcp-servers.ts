import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import {
  agentOrPersonId,
  type McpEntry,
  type McpStatus,
  mcpFileOf,
  whileConfiguring,
} from "@retinue/runtime/internal";
import type { Client } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, remoteUrl, withClient, withLocalClient } from "../local/reach.ts";
import { type Flags, loadSettings } from "../settings.ts";
import { print, printWrapped, remark, remarkWrapped } from "../terminal/output.ts";
import { counted, invocation, typedPath } from "../terminal/text.ts";

interface AddFlags extends Flags {
  readonly env?: readonly string[];
  readonly header?: readonly string[];
  readonly agent?: readonly string[];
  readonly description?: string;
}

const LONGEST_SECRET_STEM = 60;

export async function addServer(name: string, target: readonly string[], flags: AddFlags): Promise<void> {
  checkIsLocal();
  const entry = { ...addressOf(target, flags), description: flags.description };
  const settings = await loadSettings(flags);

  await withLocalClient(settings, async (client) => {
    const agents = flags.agent && (await idsOf(client, flags.agent));

    await whileConfiguring(settings.home, () =>
      mcpFileOf(settings).add(name, { ...entry, agents }, (credential) => keep(client, name, credential)),
    );
    print(`${name} is in mcp.json. Trying it…`);

    const status = await client.mcpServers.status(name);
    printWrapped(outcomeOf(status));
    if (status.state === "unavailable") process.exitCode = 1;
  });
}

export async function removeServer(name: string, flags: Flags): Promise<void> {
  checkIsLocal();
  const settings = await loadSettings(flags);

  await whileConfiguring(settings.home, () => mcpFileOf(settings).remove(name));
  print(`${name} is no longer in mcp.json. Any secrets that it used are still in the vault.`);
}

export async function listServers(flags: ReachFlags): Promise<void> {
  const { servers, faults } = await withClient(flags, (client) => client.mcpServers.survey());

  for (const { name, transport, state, reason, tools, isYours } of servers) {
    const detail = reason ?? counted(tools.length, "tool");
    print([name, transport, state, detail, ...(isYours ? [] : ["for other agents"])].join("\t"));
  }
  for (const fault of faults) remarkWrapped(fault);

  if (faults.length > 0) process.exitCode = 1;
  else if (servers.length === 0) remark(`You have no MCP servers. \`${invocation("mcp add")}\` adds one.`);
}

export async function listTools(name: string, flags: ReachFlags): Promise<void> {
  const status = await withClient(flags, (client) => client.mcpServers.status(name));
  if (status.state !== "ready") throw new CommandError(outcomeOf(status));

  for (const tool of status.tools) {
    print([tool.name, tool.permission, tool.isRoutine ? "allow" : "ask"].join("\t"));
  }
}

export function outcomeOf({ name, state, reason, tools }: McpStatus): string {
  return state === "ready"
    ? `${name} has ${counted(tools.length, "tool")}.`
    : `${name} can't be used yet. ${reason}`;
}

async function idsOf(client: Client, typed: readonly string[]): Promise<string[]> {
  const everyone = await client.people();
  return typed.map((text) => agentOrPersonId(text, everyone));
}

/** Otherwise this would seem to change the Retinue that every other command calls. */
function checkIsLocal(): void {
  if (remoteUrl({}) === undefined) return;
  throw new CommandError(
    "RETINUE_URL is set, but servers can be changed only on the machine that runs Retinue.",
  );
}

function addressOf([first = "", ...args]: readonly string[], { env, header }: AddFlags): McpEntry {
  if (/^[a-z]+:\/\//i.test(first)) {
    if (!/^https?:/i.test(first)) throw new CommandError("A server's URL starts with https:// or http://.");
    if (env || args.length > 0)
      throw new CommandError("A URL takes --header, but no --env and no arguments.");
    return { type: "http", url: first, headers: header && pairsIn(header, ":", '--header "Name: value"') };
  }
  if (header) throw new CommandError("A command takes --env, but no --header.");

  // Retinue may be started in any folder, so a relative path needs the one that it was typed in.
  const isRelative = [first, ...args].some(
    (word) => word && !isAbsolute(word) && existsSync(typedPath(word)),
  );
  const cwd = isRelative ? typedPath(".") : undefined;
  return { command: first, args, cwd, env: env && pairsIn(env, "=", "--env NAME=value") };
}

function pairsIn(written: readonly string[], separator: string, form: string): Record<string, string> {
  const pairs = written.map((pair) => {
    const at = pair.indexOf(separator);
    if (at < 1) throw new CommandError(`Write each as ${form}.`);
    return [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
  });
  return Object.fromEntries(pairs);
}

/** Under a new name, so that no other server's secret is replaced. */
async function keep(
  client: Client,
  server: string,
  credential: { name: string; value: string },
): Promise<string> {
  const secrets = await client.secrets.list();
  const stem = `MCP_${server}_${credential.name}`
    .toUpperCase()
    .replace(/\W/g, "_")
    .slice(0, LONGEST_SECRET_STEM);

  let name = stem;
  for (let number = 2; secrets.some((secret) => secret.name === name); number++) name = `${stem}_${number}`;

  await client.secrets.set("system", name, credential.value);
  print(`The value of ${credential.name} is in the vault, as ${name}.`);
  return name;
}
