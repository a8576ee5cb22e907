import type { Store } from "@retinue/store";
import { Patrol } from "@retinue/store/internal";
import { allServiceAgents, DEFINITIONS_TOPIC, type Offer } from "@retinue/workplace/internal";
import type { ErrorLog } from "./monitoring/log.ts";
import { modelId } from "./settings/settings.ts";
import type { Toolbox } from "./toolbox/toolbox.ts";

const WATCH_MS = 15_000;

/** What a definition may name here. The tools are made only once a definition has a rule for one. */
export function offerOf(toolbox: () => Promise<Pick<Toolbox, "permissions">>): Offer {
  return {
    modelFault: (id) => modelId.safeParse(id).error?.issues[0]?.message,
    permissions: async () => (await toolbox()).permissions(),
  };
}

/** Hears of each agent when it is first seen, and of each new version, whichever process saved it. */
export function watchDefinitions(
  { store: { db, signals }, onError }: { store: Store; onError: ErrorLog },
  onChange: (agentId: string) => Promise<void>,
): () => Promise<void> {
  const seen = new Map<string, number>();

  async function look(): Promise<void> {
    for (const { id, version } of await allServiceAgents(db)) {
      if (seen.get(id) !== version) await onChange(id);
      seen.set(id, version);
    }
  }

  const rousedBy = { signals, topic: DEFINITIONS_TOPIC };
  const patrol = new Patrol({ look, restMs: () => WATCH_MS, onError, rousedBy, dozesWith: signals });
  patrol.start();
  return () => patrol.close();
}
