import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  type Budgets,
  type Desk,
  type Memory,
  type MonitoringOptions,
  openRuntime,
  type Person,
  type Runtime,
  type RuntimeOptions,
  resolveSettings,
  type SettingsLayer,
} from "@retinue/runtime";
import { describeDefinitionFault, pairSpaceId, spaceFolder } from "@retinue/runtime/internal";
import type { Protocol } from "./model-server/script.ts";
import { type ModelServer, type ModelServerOptions, startModelServer } from "./model-server/server.ts";
import { embeddedStorage } from "./storage/embedded.ts";
import type { TestStorage } from "./storage/storage.ts";

export interface BoxOptions
  extends ModelServerOptions,
    Pick<RuntimeOptions, "tools" | "clock" | "environment" | "resolver">,
    MonitoringOptions {
  /** How Retinue speaks to the scripted model: "anthropic", the strictest, unless given. */
  readonly protocol?: Protocol | undefined;
  readonly settings?: SettingsLayer | undefined;
  /** Left for the caller to dispose of. Without it, the box has embedded storage of its own. */
  readonly storage?: TestStorage | undefined;
}

/** A whole Retinue in this process. Only its model is scripted. */
export interface Box {
  /** Another one after each restart. */
  readonly runtime: Runtime;
  readonly model: ModelServer;
  /** The faults that Retinue worked around. A test should usually find none. */
  readonly errors: unknown[];

  addMember(name: string, timezone?: string): Promise<Member>;
  /** Admits a guest to a service agent, given by its handle, name or id. They call that agent `me`. */
  addGuest(agent: string, name: string): Promise<Member>;
  /**
   * Writes `agents/HANDLE.md` and puts it in force, or rejects with its fault. A service agent needs someone to answer
   * for it, so a box with no administrator gets one, called Owner.
   */
  define(handle: string, text: string): Promise<void>;
  /** Stops and starts again on the same data, with `changes` to the settings. */
  restart(changes?: SettingsLayer): Promise<void>;
  close(): Promise<void>;
}

/** A person in a box. They stay usable across restarts. */
export interface Member {
  readonly person: Person;
  readonly desk: Desk;
  readonly memory: Memory;
  readonly budgets: Budgets;
  /** Their space on disk. */
  readonly folder: string;
}

export async function startBox(options: BoxOptions): Promise<Box> {
  const { protocol = "anthropic", tools, clock, environment, resolver = noHosts } = options;
  const { log, tracer, keepsMetrics } = options;
  const storage = options.storage ?? (await embeddedStorage());
  const model = await startModelServer(options);
  const errors: unknown[] = [];

  let flags = { ...scriptedSettings(model, protocol), ...options.settings };
  async function open(): Promise<Runtime> {
    const { home, databaseUrl, redisUrl } = storage;
    const settings = await resolveSettings({ flags: { home, databaseUrl, redisUrl, ...flags } });
    const opened = await openRuntime(settings, {
      tools,
      clock,
      environment,
      resolver,
      log,
      tracer,
      keepsMetrics,
      onError: (error) => errors.push(error),
    });

    opened.runMainSessions();
    opened.runWorkers();
    return opened;
  }

  async function release(): Promise<void> {
    await model.close();
    if (!options.storage) await storage.dispose();
  }

  // The caller gets no box to close, and a server that went on listening would keep their process from ending.
  let runtime = await open().catch(async (error) => {
    await release();
    throw error;
  });

  function memberOf(person: Person, spaceId: string): Member {
    return {
      person,
      get desk() {
        return runtime.deskOf(person);
      },
      get memory() {
        return runtime.memoryOf(person);
      },
      get budgets() {
        return runtime.budgetsOf(person);
      },
      folder: spaceFolder(storage.home, spaceId),
    };
  }

  return {
    get runtime() {
      return runtime;
    },
    model,
    errors,

    async addMember(name, timezone = "UTC") {
      const person = await runtime.people.add({ name, timezone });
      return memberOf(person, person.id);
    },

    async addGuest(agent, name) {
      const administrator = (await runtime.people.everyone()).find((person) => person.administrator);
      if (!administrator) throw new Error("A box has no service agents until it has an administrator.");

      const person = await runtime.guestsOf(administrator).admit(agent, { name, timezone: "UTC" });
      return memberOf(person, pairSpaceId(person.id, person.agent.id));
    },

    define: (handle, text) => define(runtime, handle, text),

    async restart(changes) {
      await runtime.close();
      flags = { ...flags, ...changes };
      runtime = await open();
    },

    async close() {
      await runtime.close();
      await release();
    },
  };
}

async function define({ settings, people, agentsOf }: Runtime, handle: string, text: string): Promise<void> {
  const administrator =
    (await people.everyone()).find(({ administrator }) => administrator) ??
    (await people.owner({ name: "Owner", timezone: "UTC" }));

  const folder = join(settings.home, "agents");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${handle}.md`), text);

  const fault = (await agentsOf(administrator).faults()).find(({ file }) => file === `agents/${handle}.md`);
  if (fault) throw new Error(describeDefinitionFault(fault));
}

/** So that a test looks up no real name by accident. */
async function noHosts(): Promise<string[]> {
  return [];
}

/** Every protocol leads to the scripted server, so a test can change provider by changing `model` alone. */
function scriptedSettings({ url }: ModelServer, protocol: Protocol): SettingsLayer {
  const apiKey = "scripted-key";

  return {
    model: `${protocol}/scripted`,
    port: 0,
    retryDelayMs: 5,
    providers: {
      anthropic: { apiKey, baseUrl: url },
      openai: { apiKey, baseUrl: `${url}/v1` },
      compatible: { apiKey, baseUrl: `${url}/v1` },
    },
  };
}
