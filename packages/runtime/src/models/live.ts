import type { OwnModels } from "@retinue/harness/internal";
import { type Model, ModelError } from "@retinue/models";
import { providers } from "@retinue/models/internal";
import type { Store } from "@retinue/store";
import { Patrol } from "@retinue/store/internal";
import { SYSTEM, SYSTEM_SECRETS_TOPIC, type Vault } from "@retinue/workplace/internal";
import type { ErrorLog } from "../monitoring/log.ts";
import { type LiveSettings, ROLE_NAMES } from "../settings/live.ts";
import { type Settings, SettingsError } from "../settings/settings.ts";
import { accessOf } from "./keys.ts";
import { type Chain, chainsFor, modelsFor, type RoleModels, rolesOf } from "./roles.ts";

const WATCH_MS = 1000;

const KEY_NAMES = Object.values(providers).map(({ keyVariable }) => keyVariable);

/** Any window fits, so that a session gets as far as hearing what is wrong. */
const NO_LIMITS = { context: 1_000_000, output: 8000 };

interface ModelsNow {
  readonly roles: RoleModels;
  readonly own: OwnModels;
}

/** The function gives the same object until the choice changes, since a model keeps what it has learnt of its server. */
export function liveModels(
  live: LiveSettings,
  vault: Vault,
  given: Partial<RoleModels> = {},
): () => ModelsNow {
  function make(settings: Settings): ModelsNow {
    const chain = chainsFor(settings, accessOf(live, vault));
    return { roles: { ...rolesOf(settings, chain), ...given }, own: ownModels(chain) };
  }

  live.require(checkModels);
  let made = { choice: choiceIn(live.current()), models: make(live.current()) };

  return () => {
    const settings = live.current();
    const choice = choiceIn(settings);

    if (choice !== made.choice) made = { choice, models: make(settings) };
    return made.models;
  };
}

function ownModels(chain: Chain): OwnModels {
  const chains = new Map<string, readonly Model[]>();

  return {
    inUse: () => [...chains.values()].flat(),

    chain(id) {
      const models = chains.get(id) ?? chainOrStandIn(chain, id);
      chains.set(id, models);
      return models;
    },
  };
}

/** Settings are checked against the organisation's models only, so they may not suit an agent's. Its sessions then wait. */
function chainOrStandIn(chain: Chain, id: string): readonly Model[] {
  try {
    return chain(id);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;

    const stream = (): never => {
      throw new ModelError(error.message, { kind: "unknown-model" });
    };
    return [{ id, limits: async () => NO_LIMITS, stream }];
  }
}

/** Hears of each new model, address or key, whichever process saved it. Returns the function that stops it. */
export function watchModels(
  {
    live,
    vault,
    store: { signals },
    onError,
  }: { live: LiveSettings; vault: Vault; store: Store; onError: ErrorLog },
  onChange: () => Promise<void>,
): () => Promise<void> {
  let seen: string | undefined;

  async function look(): Promise<void> {
    const keys = (await vault.list([SYSTEM])).filter(({ name }) => KEY_NAMES.includes(name));
    const now = choiceIn(live.current()) + keys.map(({ sealed }) => sealed).join();

    if (seen !== undefined && now !== seen) await onChange();
    seen = now;
  }

  const rousedBy = { signals, topic: SYSTEM_SECRETS_TOPIC };
  const patrol = new Patrol({ look, restMs: () => WATCH_MS, onError, rousedBy, dozesWith: signals });
  patrol.start();
  return () => patrol.close();
}

function choiceIn(settings: Settings): string {
  return JSON.stringify([ROLE_NAMES.map((name) => settings[name]), settings.providers, settings.models]);
}

export function checkModels(settings: Settings): void {
  try {
    modelsFor(settings);
  } catch (error) {
    throw error instanceof RangeError ? new SettingsError(error.message) : error;
  }
}
