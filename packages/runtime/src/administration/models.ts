import { type ProviderName, providers } from "@retinue/models/internal";
import {
  checkAdministrator,
  type Person,
  SYSTEM,
  type Vault,
  WorkplaceError,
} from "@retinue/workplace/internal";
import type { RoleModels } from "../models/roles.ts";
import { type AccessChange, saveAccess } from "../settings/access.ts";
import { EMBEDDER, type LiveSettings, ROLE_NAMES, type RoleName } from "../settings/live.ts";
import { PROVIDER_NAMES, type Settings, type SettingsLayer } from "../settings/settings.ts";
import { addressOf, newAddress } from "./addresses.ts";
import { changeLive, fixedError } from "./saving.ts";
import { type ModelTrials, trialsOf } from "./trials.ts";

export interface ModelChoices {
  readonly roles: Readonly<Record<RoleName, string | null>>;
  /** Those that a flag or a variable sets. */
  readonly fixed: readonly RoleName[];
  readonly providers: readonly ProviderSummary[];
}

interface ProviderSummary {
  readonly id: ProviderName;
  readonly label: string;
  readonly needsKey: boolean;
  readonly suggestedModel?: string | undefined;
  readonly defaultUrl?: string | undefined;
  readonly baseUrl?: string | undefined;
  readonly key: "vault" | "environment" | null;
}

interface ModelChanges {
  /** Null clears a role. */
  readonly roles?: { readonly [Name in RoleName]?: string | null | undefined } | undefined;
  readonly access?: GivenAccess | undefined;
}

interface GivenAccess {
  readonly provider: ProviderName;
  readonly apiKey?: string | undefined;
  readonly baseUrl?: string | undefined;
}

/** The choice of models, for administrators. No call gives a key back, or sends a kept one to a new address. */
export interface ModelAdministration extends ModelTrials {
  choices(): Promise<ModelChoices>;
  change(changes: ModelChanges): Promise<ModelChoices>;
}

interface Wiring {
  readonly live: LiveSettings;
  readonly vault: Vault;
  /** An embedder's own. */
  readonly given: Partial<RoleModels>;
}

export function modelAdministration(wiring: Wiring, caller: Person): ModelAdministration {
  checkAdministrator(caller, "see or choose the models");

  return {
    ...trialsOf(wiring.live, wiring.vault),
    choices: () => choicesOf(wiring),
    change: (changes) => change(wiring, changes).then(() => choicesOf(wiring)),
  };
}

async function choicesOf(wiring: Wiring): Promise<ModelChoices> {
  const kept = (await wiring.vault.list([SYSTEM])).map(({ name }) => name);
  const settings = wiring.live.current();
  const roles = ROLE_NAMES.map((name) => [name, roleIn(wiring, name).id]);

  return {
    roles: Object.fromEntries(roles),
    fixed: ROLE_NAMES.filter((name) => roleIn(wiring, name).setter),
    providers: PROVIDER_NAMES.map((id) => summaryOf(id, settings, kept)),
  };
}

function roleIn({ live, given }: Wiring, name: RoleName): { id: string | null; setter: string | undefined } {
  const byRole: Partial<Record<RoleName, RoleModels["main"]>> = {
    mainModel: given.main,
    workerModel: given.worker,
    sleepModel: given.sleep,
  };
  const own = byRole[name];

  return own
    ? { id: own[0]?.id ?? null, setter: EMBEDDER }
    : { id: live.current()[name] ?? null, setter: live.fixedBy(name) };
}

function summaryOf(id: ProviderName, settings: Settings, kept: readonly string[]): ProviderSummary {
  const { label, needsKey, suggestedModel, defaultUrl, keyVariable } = providers[id];
  const { apiKey, baseUrl } = settings.providers?.[id] ?? {};
  const inVault = kept.includes(keyVariable) ? "vault" : null;
  const key = apiKey ? "environment" : inVault;

  const withoutPassword = baseUrl?.replace(/\/\/[^/?#]*@/, "//");
  return { id, label, needsKey, suggestedModel, defaultUrl, baseUrl: withoutPassword, key };
}

function change(wiring: Wiring, { roles = {}, access }: ModelChanges): Promise<void> {
  const { live, vault } = wiring;

  return changeLive(live, async (file) => {
    const settings = live.with(file.layer);
    const chosen = chosenRoles(wiring, roles);
    const accessChange = access ? accessChangeOf(live, settings, access) : {};

    const address = access && accessChange.address && { [access.provider]: accessChange.address };
    live.with({ ...file.layer, ...chosen, providers: { ...file.layer.providers, ...address } });

    // The roles come last, so that no session tries a model before it can be reached.
    if (access) {
      const name = providers[access.provider].keyVariable;
      await saveAccess(file, access.provider, accessChange, (key) =>
        key ? vault.write(SYSTEM, name, key) : vault.remove(SYSTEM, name),
      );
    }
    if (Object.keys(chosen).length > 0) await file.write({ ...file.layer, ...chosen });
  });
}

/** A form may send back what is fixed, as long as it is unchanged. */
function chosenRoles(wiring: Wiring, roles: NonNullable<ModelChanges["roles"]>): SettingsLayer {
  const chosen = ROLE_NAMES.filter((name) => roles[name] !== undefined).flatMap((name) => {
    const { id, setter } = roleIn(wiring, name);
    if (setter && roles[name] !== id) throw fixedError(`"${name}"`, setter);

    return setter ? [] : [[name, roles[name] ?? undefined]];
  });
  return Object.fromEntries(chosen);
}

function accessChangeOf(live: LiveSettings, settings: Settings, given: GivenAccess): AccessChange {
  const { provider, apiKey, baseUrl } = given;
  const { label } = providers[provider];
  const present = settings.providers?.[provider];
  const address = newAddress(provider, baseUrl, present);

  const addressSetter = live.fixedBy(`providers.${provider}.baseUrl`);
  if (address && addressSetter) throw fixedError(`The address for ${label}`, addressSetter);

  const keySetter = present?.apiKey && live.fixedBy(`providers.${provider}.apiKey`);
  if (keySetter && address) {
    throw new WorkplaceError(
      "conflict",
      `The key for ${label} is set by ${keySetter}, and may go only to ${addressOf(provider, present) ?? "an address that is set on the machine"}. ` +
        "Unset it to choose the address here.",
    );
  }
  if (keySetter && apiKey) throw fixedError(`The key for ${label}`, keySetter);

  return { address, apiKey };
}
