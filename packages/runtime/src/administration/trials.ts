import { ModelError } from "@retinue/models";
import {
  listModels,
  type ModelListing,
  type ProviderName,
  parseModelId,
  type Trial,
  tryModel,
} from "@retinue/models/internal";
import { type Vault, WorkplaceError } from "@retinue/workplace/internal";
import { accessOf } from "../models/keys.ts";
import type { LiveSettings } from "../settings/live.ts";
import type { Access } from "../settings/settings.ts";
import { addressOf, newAddress } from "./addresses.ts";

type Typed = Pick<Access, "apiKey" | "baseUrl">;

/** These save nothing. What is left out is taken as it is saved, but a kept key goes only to the saved address. */
export interface ModelTrials {
  list(provider: ProviderName, typed: Typed): Promise<ModelListing>;
  check(model: string, typed: Typed): Promise<Trial>;
}

/** A proxy in front of the server often gives up after a minute. */
const PATIENCE_MS = 45_000;

export function trialsOf(live: LiveSettings, vault: Vault): ModelTrials {
  const savedAccessTo = accessOf(live, vault);

  async function accessTo(provider: ProviderName, { apiKey, baseUrl }: Typed): Promise<Typed> {
    const saved = await savedAccessTo(provider).catch((error) => {
      throw error instanceof ModelError ? new WorkplaceError("unavailable", error.message) : error;
    });
    const access: Access = newAddress(provider, baseUrl, saved) ?? saved;

    return { baseUrl: addressOf(provider, access), apiKey: apiKey ?? access.apiKey };
  }

  return {
    async list(provider, typed) {
      const { baseUrl, apiKey } = await accessTo(provider, typed);
      if (baseUrl === undefined) throw new WorkplaceError("invalid", "Give the server's address.");

      return listModels(provider, baseUrl, apiKey);
    },

    async check(model, typed) {
      const provider = parseModelId(model)?.provider;
      if (!provider) throw new WorkplaceError("invalid", "Write the model as PROVIDER/MODEL.");

      const options = { ...(await accessTo(provider, typed)), ...live.current().models?.[model] };
      return tryModel(model, options, PATIENCE_MS).catch((error) => {
        throw error instanceof RangeError ? new WorkplaceError("invalid", error.message) : error;
      });
    },
  };
}
