import { providers } from "@retinue/models/internal";
import { BRAVE_KEY, type SecretScope } from "@retinue/runtime/internal";
import { ApiError, type Client } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { variable } from "../settings.ts";
import { print, printWrapped, remark } from "../terminal/output.ts";
import { counted, dayOf, plain } from "../terminal/text.ts";
import { unseenValue } from "../terminal/unseen.ts";

interface ScopeFlags extends ReachFlags {
  readonly organisation?: boolean;
  readonly system?: boolean;
}

const USERS: Readonly<Record<SecretScope, string>> = {
  personal: "Only your own workers can use it, and they never see it.",
  organisation: "Every member's workers can use it, with that member's leave.",
  system: "Only Retinue itself uses it.",
};

const WAYS_TO_REMOVE: Readonly<Record<SecretScope, string>> = {
  personal: "You have a personal one: leave the flag out to remove that.",
  organisation: "The organisation has one: use --organisation to remove that.",
  system: "The system has one: use --system to remove that.",
};

export async function setSecret(name: string, flags: ScopeFlags): Promise<void> {
  const scope = scopeOf(name, flags);
  const value = await unseenValue(`The value of ${plain(name)}`);
  const replaced = await withClient(flags, async (client) => {
    const before = await scopesWith(client, name);
    await client.secrets.set(scope, name, value);
    return before.includes(scope);
  });

  const overridden = scope === "system" && isProviderKey(name) && variable(name) !== undefined;
  const caveat = overridden ? ` The variable ${name} is set, and wins over it.` : "";
  const outcome = replaced ? "is in the vault, and has replaced the old value" : "is in the vault";
  printWrapped(`${name} ${outcome}. ${USERS[scope]}${caveat}`);
}

export async function listSecrets(flags: ReachFlags): Promise<void> {
  const secrets = await withClient(flags, (client) => client.secrets.list());
  if (secrets.length === 0) remark("There are no secrets yet.");

  for (const { name, scope, updatedAt, byWorker } of secrets) {
    print([name, scope, dayOf(updatedAt), ...(byWorker ? ["made by a worker"] : [])].join("\t"));
  }
}

export async function removeSecret(name: string, flags: ScopeFlags): Promise<void> {
  await withClient(flags, (client) =>
    client.secrets.remove(scopeOf(name, flags), name).catch(async (error) => {
      if (!(error instanceof ApiError) || error.status !== 404) throw error;

      const ways = (await scopesWith(client, name)).map((scope) => WAYS_TO_REMOVE[scope]);
      throw new CommandError([error.message, ...ways].join(" "));
    }),
  );
  print(`${name} is no longer in the vault.`);
}

export async function resetVault(flags: ReachFlags & { yes?: boolean }): Promise<void> {
  if (!flags.yes) {
    throw new CommandError(
      "This removes, for good, everyone's secrets that the present key can't open. If you can find the " +
        "right key, put it back instead. Otherwise add --yes.",
    );
  }

  const { removed } = await withClient(flags, (client) => client.secrets.reset());
  print(removed > 0 ? `Removed ${counted(removed, "secret")}.` : "The key fits, so nothing was removed.");
}

async function scopesWith(client: Client, name: string): Promise<SecretScope[]> {
  const secrets = await client.secrets.list();
  return secrets.filter((secret) => secret.name === name).map(({ scope }) => scope);
}

function scopeOf(name: string, { organisation, system }: ScopeFlags): SecretScope {
  if (organisation) return "organisation";
  return system || isProviderKey(name) ? "system" : "personal";
}

function isProviderKey(name: string): boolean {
  return name === BRAVE_KEY || Object.values(providers).some(({ keyVariable }) => keyVariable === name);
}
