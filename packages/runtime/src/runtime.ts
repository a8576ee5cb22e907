import { type Desk, harnessMigrations, keeperOf, openHarness, openQueue, viewerOf } from "@retinue/harness";
import { createOntology, type Memory, memoryMigrations } from "@retinue/memory";
import { type Clock, openStore, type Store, type StoreLocation } from "@retinue/store";
import { fileTools, Space, type Tool } from "@retinue/tools";
import {
  createDirectory,
  createPeople,
  type People,
  type Person,
  workplaceMigrations,
} from "@retinue/workplace";
import { databaseFolder, spaceFolder } from "./folders.ts";
import { type ErrorLog, errorLog } from "./log.ts";
import { modelsFor, type RoleModels } from "./models.ts";
import type { Settings } from "./settings/settings.ts";

/** One process's share of a Retinue. It runs no session until it is told which kinds to run. */
export interface Runtime {
  readonly settings: Settings;
  readonly models: RoleModels;
  readonly people: People;
  readonly onError: ErrorLog;

  deskOf(person: Person): Desk;
  /** The ontology as the person's own agent has it. */
  memoryOf(person: Person): Memory;

  runMainSessions(): void;
  runWorkers(): void;

  /** Interrupts what is running, which goes on at the next start. Closing again does nothing. */
  close(): Promise<void>;
}

export interface RuntimeOptions {
  /** More tools for workers. */
  readonly tools?: readonly Tool[] | undefined;
  /** Models of your own, in place of those that the settings name. */
  readonly models?: Partial<RoleModels> | undefined;
  readonly clock?: Clock | undefined;
  readonly onError?: ErrorLog | undefined;
}

/** Rejects with a `StoreError` for what the operator can mend. */
export async function openRuntime(settings: Settings, options: RuntimeOptions = {}): Promise<Runtime> {
  const { clock, onError = errorLog(settings) } = options;
  const store = await openStore({
    location: locationOf(settings),
    migrations: [memoryMigrations, harnessMigrations, workplaceMigrations],
    clock,
    onError,
  });

  try {
    return await wire(store, settings, { ...options, onError });
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function wire(
  store: Store,
  settings: Settings,
  options: RuntimeOptions & { onError: ErrorLog },
): Promise<Runtime> {
  const { onError } = options;
  const models = { ...modelsFor(settings), ...options.models };
  const tools = [...fileTools, ...(options.tools ?? [])];

  const ontology = createOntology({ store, keeper: keeperOf(store) });
  const spaceOf = (personId: string): Space => new Space(spaceFolder(settings.home, personId));
  const people = createPeople({ store, ontology, spaceOf, adminToken: settings.adminToken });
  const directory = createDirectory(people, spaceOf);
  const queue = await openQueue({ store, redisUrl: settings.redisUrl, onError });
  const harness = await openHarness({ store, queue, ontology, directory, models, tools, settings, onError });

  let closing: Promise<void> | undefined;
  return {
    settings,
    models,
    people,
    onError,
    deskOf: (person) => harness.as(person.id),
    memoryOf: (person) => ontology.as(viewerOf({ person, agent: person.agent })),
    runMainSessions: harness.runMainSessions,
    runWorkers: harness.runWorkers,

    close() {
      closing ??= harness.close().finally(store.close);
      return closing;
    },
  };
}

function locationOf({ databaseUrl, home }: Settings): StoreLocation {
  return databaseUrl
    ? { kind: "server", url: databaseUrl }
    : { kind: "embedded", folder: databaseFolder(home) };
}
