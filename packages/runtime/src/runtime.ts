import { Outbox } from "@retinue/connectors/internal";
import { type Desk, deniedToAll, type Harness, openHarness, openQueue } from "@retinue/harness/internal";
import {
  type Agendas,
  agendasOf,
  type Channels,
  type Covers,
  channelsOf,
  checkAdministrator,
  coversOf,
  followRoll,
  office,
  type Person,
  Rounds,
} from "@retinue/workplace/internal";
import { type ModelAdministration, modelAdministration } from "./administration/models.ts";
import { type OrganisationPolicy, policyFor } from "./administration/policy.ts";
import { type Connected, type ConnectionAccess, connect } from "./connections.ts";
import { watchDefinitions } from "./definitions.ts";
import { outputFolder, versionsFolder } from "./folders.ts";
import { type Foundation, openFoundation } from "./foundation.ts";
import type { MemoryService, MemoryServiceOptions } from "./memory-service.ts";
import { liveModels, watchModels } from "./models/live.ts";
import type { RoleModels } from "./models/roles.ts";
import { type PendingWork, pendingWorkOf } from "./pending.ts";
import { type Settings, SettingsError } from "./settings/settings.ts";
import { emailPartsOf } from "./toolbox/email.ts";
import type { ToolboxOptions } from "./toolbox/toolbox.ts";

/** One process's share of a Retinue. It runs no session until it is told which kinds to run. */
export interface Runtime extends MemoryService, RuntimeInternals {
  deskOf(person: Person): Desk;
  connectionsOf(person: Person): ConnectionAccess;

  runMainSessions(): void;
  runWorkers(): void;

  /**
   * For before `close`: takes no more work, and resolves once the model calls and tools under way have ended and their
   * sessions are handed on. It has no time limit of its own.
   */
  drain(): Promise<void>;
  /** Interrupts what is running, which goes on at the next start. Closing again does nothing. */
  close(): Promise<void>;
}

/** For Retinue's own server and command. Any release may change these: other programs have the HTTP API. */
interface RuntimeInternals {
  /** As they are chosen now. */
  readonly models: RoleModels;
  readonly pending: PendingWork;

  /** These two throw unless the caller is an administrator. */
  modelsOf(caller: Person): ModelAdministration;
  policyOf(caller: Person): OrganisationPolicy;

  channelsOf(person: Person): Channels;
  agendasOf(person: Person): Agendas;
  coversOf(person: Person): Covers;
  /** An event from outside, for the webhook with this id. */
  receiveWebhook: Connected["receiveWebhook"];
  /** Everyone's tool calls, for an administrator. Other people's come without their arguments. */
  audit(caller: Person, query: Parameters<Harness["audit"]>[1]): ReturnType<Harness["audit"]>;

  /** Acts at once on what calendars and worklists have due, as is otherwise done every two seconds. */
  goRound(): Promise<void>;
}

export interface RuntimeOptions extends MemoryServiceOptions, ToolboxOptions {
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
    await foundation.service.close();
    throw error;
  }
}

async function wire(foundation: Foundation, options: RuntimeOptions): Promise<Runtime> {
  const { service, store, ontology, vault, layout, directory } = foundation;
  const { mcp, live, agents, treasury, monitor, tools } = foundation;
  const { settings, onError, syncAgents } = service;
  const fault = await vault.fault();
  if (fault) throw new SettingsError(fault);

  const { toolsFor, permissions } = await tools();
  const models = liveModels(live, vault, options.models);

  const queue = await openQueue({ store, redisUrl: settings.redisUrl, onError });
  monitor.include(queue);
  const harness = await openHarness({
    store,
    queue,
    ontology,
    directory,
    office,
    get models() {
      return models().roles;
    },
    get ownModels() {
      return models().own;
    },
    toolsFor,
    outputFolder: outputFolder(settings.home),
    versionsFolder: versionsFolder(settings.home),
    settings: {
      ...settings,
      get policy() {
        return live.current().policy;
      },
    },
    ceilings: treasury.ceilings,
    observer: treasury.observer,
    onError,
  }).catch(async (error) => {
    await queue.close();
    throw error;
  });

  const channels = (person: Person): Channels =>
    channelsOf({ store, ontology, harness, groups: service.groupsOf(person), syncAgents }, person);
  const { connections, receiveWebhook, connectionsOf } = connect({
    ...emailPartsOf(settings, { store, vault }, options),
    harness,
    onError,
    outbox: new Outbox(store),
    people: service.people,
    layout,
    channelsOf: channels,
    groupsOf: service.groupsOf,
    followRoll: (group, roll) => followRoll({ store, ontology, people: service.people }, group, roll),
  });

  const rounds = new Rounds({ store, harness, onError });
  const watches = [
    watchModels({ live, vault, store, onError }, harness.modelsChanged),
    watchDefinitions({ store, onError }, harness.definitionChanged),
  ];
  const stopWatching = () => Promise.all(watches.map((stop) => stop()));

  let closing: Promise<void> | undefined;
  return {
    ...service,
    get models() {
      return models().roles;
    },
    modelsOf: (caller) => modelAdministration({ live, vault, given: options.models ?? {} }, caller),
    policyOf: (caller) => policyFor(live, permissions, caller),
    deskOf: (person) => harness.as(person.id),
    channelsOf: channels,
    connectionsOf,
    receiveWebhook,
    agendasOf: (person) => agendasOf(store, harness, person),
    coversOf: (person) => coversOf({ store, ontology, layout, harness }, person),
    pending: pendingWorkOf(store, harness),
    goRound: () => rounds.once(),

    async audit(caller, query) {
      checkAdministrator(caller, "read other people's audit trail");
      return harness.audit(caller.id, query);
    },

    runMainSessions() {
      agents.watch();
      harness.runMainSessions();
      rounds.start();
      connections.start();
    },

    runWorkers() {
      harness.runWorkers();
      mcp
        .tryShared((known) => deniedToAll(live.current().policy ?? {}, known))
        .catch((error) => closing ?? onError(error));
    },

    drain() {
      monitor.drain();
      return harness.drain();
    },

    close() {
      monitor.drain();
      closing ??= Promise.all([stopWatching(), rounds.close(), connections.close()])
        .then(harness.close)
        .finally(service.close);
      return closing;
    },
  };
}
