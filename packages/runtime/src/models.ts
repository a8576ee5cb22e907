import { createModel, type Model, parseModelId } from "@retinue/models";
import type { Settings } from "./settings/settings.ts";

/** For each role, its model and then any fallback. Empty where none is chosen. */
export type RoleModels = Readonly<Record<"main" | "worker" | "sleep", readonly Model[]>>;

/** Contacts nobody. Each model gets the key of its own provider and no other. */
export function modelsFor(settings: Settings): RoleModels {
  const made = new Map<string, Model>();

  function modelFor(id: string): Model {
    const provider = parseModelId(id)?.provider;
    const access = provider && settings.providers?.[provider];
    const model = made.get(id) ?? createModel(id, { ...access, ...settings.models?.[id] });

    made.set(id, model);
    return model;
  }

  function chain(id = settings.model): Model[] {
    if (id === undefined) return [];
    return [...new Set([id, settings.fallbackModel ?? id])].map(modelFor);
  }

  return {
    main: chain(settings.mainModel),
    worker: chain(settings.workerModel),
    sleep: chain(settings.sleepModel),
  };
}
