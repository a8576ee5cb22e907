import type { Store } from "@retinue/store";
import { allServiceAgents, DEFINITIONS_TOPIC, type Offer } from "@retinue/workplace/internal";
import type { ErrorLog } from "./monitoring/log.ts";
import { modelId } from "./settings/settings.ts";
import type { Toolbox } from "./toolbox/toolbox.ts";
import { keepLooking } from "./watching.ts";

/** What a definition may name here. The tools are made only once a definition has a rule for one. */
export function offerOf(toolbox: () => Promise<Pick<Toolbox, "permissions">>): Offer {
  return {
    modelFault: (id) => modelId.safeParse(id).error?.issues[0]?.message,
    permissions: async () => (await toolbox()).permissions(),
  };
}

/** Hears of each agent when it is first seen, and of each new version, whichever process saved it. */
export function watchDefinitions(
  parts: { store: Store; onError: ErrorLog },
  onChange: (agentId: string) => Promise<void>,
): () => Promise<void> {
  const seen = new Map<string, number>();

  return keepLooking(parts, DEFINITIONS_TOPIC, async (mayHaveChanged) => {
    for (const { id, version } of mayHaveChanged ? await allServiceAgents(parts.store.db) : []) {
      if (seen.get(id) !== version) await onChange(id);
      seen.set(id, version);
    }
  });
}
