import { resolve } from "node:path";
import { providers } from "@retinue/models/internal";
import type { NamedValue } from "@retinue/tools/internal";
import { Keyring, type Sealed, SYSTEM, WorkplaceError } from "@retinue/workplace/internal";
import { type Environment, PROVIDER_NAMES, type Settings, SettingsError } from "./settings/settings.ts";

const CREDENTIAL_VARIABLE = /(^|_)(KEY|TOKEN|SECRET|PASSWORD)$/;

/** A local server's key is often a plain word, such as "anything", which must not vanish from conversations. */
const SHORTEST_REAL_KEY = 16;

export function vaultKeyFile({ home, vaultKeyFile = "vault.key" }: Settings): string {
  return resolve(home, vaultKeyFile);
}

export function keyringOf(settings: Settings): Keyring {
  return new Keyring({ key: settings.vaultKey, file: vaultKeyFile(settings) });
}

/** The credentials that this process was started with. */
export function credentialsOutsideVault(settings: Settings, environment: Environment = {}): NamedValue[] {
  const passwordIn = (url?: string): string | undefined =>
    url && URL.canParse(url) ? new URL(url).password : undefined;

  const candidates = Object.entries({
    ...Object.fromEntries(Object.entries(environment).filter(([name]) => CREDENTIAL_VARIABLE.test(name))),
    RETINUE_ADMIN_TOKEN: settings.adminToken,
    RETINUE_VAULT_KEY: settings.vaultKey,
    RETINUE_DATABASE_URL: passwordIn(settings.databaseUrl),
    RETINUE_REDIS_URL: passwordIn(settings.redisUrl),
  }).concat(PROVIDER_NAMES.map((name) => [providers[name].keyVariable, settings.providers?.[name]?.apiKey]));

  return candidates.flatMap(([name, value = ""]) =>
    value.length >= SHORTEST_REAL_KEY ? { name, value } : [],
  );
}

/** A provider's key is held to the same length in the vault as in the environment. */
export function isWorthHiding({ owner, name, value }: NamedValue & { readonly owner: string }): boolean {
  const isProviderKey =
    owner === SYSTEM && Object.values(providers).some(({ keyVariable }) => keyVariable === name);
  return !isProviderKey || value.trim().length >= SHORTEST_REAL_KEY;
}

/** For a command that calls a model by itself. A key that the settings have already wins. */
export async function withSealedKeys(settings: Settings, sealed: readonly Sealed[]): Promise<Settings> {
  const keyring = keyringOf(settings);
  const access = { ...settings.providers };

  for (const provider of PROVIDER_NAMES) {
    const secret = sealed.find(({ name }) => name === providers[provider].keyVariable);
    if (!secret || access[provider]?.apiKey) continue;

    access[provider] = { ...access[provider], apiKey: await keyring.open(secret).catch(asSettingsError) };
  }
  return { ...settings, providers: access };
}

function asSettingsError(error: unknown): never {
  throw error instanceof WorkplaceError ? new SettingsError(error.message) : error;
}
