import { type Desk, openHarness, openQueue } from "@retinue/harness";
import { fileTools, type Tool } from "@retinue/tools";
import { createDirectory, type Person } from "@retinue/workplace";
import {
  type Foundation,
  type MemoryService,
  type MemoryServiceOptions,
  openFoundation,
} from "./memory-service.ts";
import { modelsFor, type RoleModels } from "./models.ts";
import { type Settings, SettingsError } from "./settings/settings.ts";

/** One process's share of a Retinue. It runs no session until it is told which kinds to run. */
export interface Runtime extends MemoryService {
  readonly models: RoleModels;

  deskOf(person: Person): Desk;

  runMainSessions(): void;
  runWorkers(): void;

  /** Interrupts what is running, which goes on at the next start. Closing again does nothing. */
  close(): Promise<void>;
}

export interface RuntimeOptions extends MemoryServiceOptions {
  /** More tools for workers. */
  readonly tools?: readonly Tool[] | undefined;
  /** Models of your own, in place of those that the settings name. */
  readonly models?: Partial<RoleModels> | undefined;
}

/** Rejects with a `StoreError` or a `SettingsError` for what the operator can mend. */
export async function openRuntime(settings: Settings, options: RuntimeOptions = {}): Promise<Runtime> {
  if (settings.databaseUrl !== undefined && settings.redisUrl === undefined) {
    throw new SettingsError(
      "Set both RETINUE_DATABASE_URL and RETINUE_REDIS_URL. Only the memory service runs without Redis.",
    );
  }

  const foundation = await openFoundation(settings, options);
  try {
    return await wire(foundation, options);
  } catch (error) {
    await foundation.store.close();
    throw error;
  }
}

async function wire(
  { service, store, ontology, spaceOf }: Foundation,
  options: RuntimeOptions,
): Promise<Runtime> {
  const { settings, people, onError } = service;
  const models = { ...modelsFor(settings), ...options.models };
  const tools = [...fileTools, ...(options.tools ?? [])];

  const directory = createDirectory(people, spaceOf);
  const queue = await openQueue({ store, redisUrl: settings.redisUrl, onError });
  const harness = await openHarness({ store, queue, ontology, directory, models, tools, settings, onError });

  let closing: Promise<void> | undefined;
  return {
    ...service,
    models,
    deskOf: (person) => harness.as(person.id),
    runMainSessions: harness.runMainSessions,
    runWorkers: harness.runWorkers,

    close() {
      closing ??= harness.close().finally(service.close);
      return closing;
    },
  };
}
