import {
  type MemoryService,
  type MonitoringOptions,
  openMemoryService,
  openRuntime,
  type Settings,
} from "@retinue/runtime";
import type { Monitor } from "@retinue/runtime/internal";
import { type Server, startMemoryServer, startServer } from "@retinue/server";
import { keepBackingUp } from "../backup/schedule.ts";
import { FirmExample } from "../example/example.ts";
import { removeAbandoned } from "../example/folders.ts";
import { prepareHome } from "./home.ts";
import { seatOwner } from "./owner.ts";
import { announce, type Offering } from "./presence.ts";

export interface Launched {
  readonly url: string;
  readonly monitor: Monitor;
  close(): Promise<void>;
}

export interface Draining {
  /** For before `close`: takes nothing new, and waits for the requests and steps under way, until `impatience` aborts. */
  drain(impatience: AbortSignal): Promise<unknown>;
}

interface LaunchOptions extends MonitoringOptions {
  readonly withWorkers: boolean;
  readonly onMcpTrouble?: ((text: string) => void) | undefined;
}

interface Plan<Service> {
  open(): Promise<Service>;
  serve(service: Service): Promise<Server>;
  /** Without it, no other command finds this one. */
  readonly offering: Offering | undefined;
}

/** Runs Retinue in this process. If it can't have its data folder and its port, no session has run. */
export async function launch(
  settings: Settings,
  { withWorkers, ...listeners }: LaunchOptions,
): Promise<Launched & Draining & Pick<MemoryService, "pause">> {
  await removeAbandoned();

  const example = new FirmExample();
  const { service, server, url, monitor, close } = await carryOut(settings.home, {
    open: () => openRuntime(settings, { ...listeners, environment: process.env }),
    serve: (runtime) => startServer(runtime, { example }),
    offering: "agents",
  });

  if (withWorkers) service.runWorkers();
  return {
    url,
    monitor,
    pause: service.pause,
    drain: (impatience) => Promise.all([server.drain(impatience), service.drain()]),
    close: () => close().finally(() => example.close()),
  };
}

/** Runs the memory service alone in this process. */
export function launchMemory(
  settings: Settings,
  { announced, ...listeners }: MonitoringOptions & { announced: boolean; onMcpTrouble(text: string): void },
): Promise<Launched> {
  return carryOut(settings.home, {
    open: () => openMemoryService(settings, { ...listeners, environment: process.env }),
    serve: startMemoryServer,
    offering: announced ? "memory" : undefined,
  });
}

/** Serves all of the API in this process, and runs no session. No other command finds it. */
export function launchIdle(settings: Settings): Promise<Launched> {
  return carryOut(settings.home, {
    open: () => openRuntime(settings, { onMcpTrouble: () => {}, environment: process.env }),
    serve: (runtime) => startServer(runtime, { isIdle: true }),
    offering: undefined,
  });
}

async function carryOut<Service extends MemoryService>(
  home: string,
  { open, serve, offering }: Plan<Service>,
): Promise<Launched & { service: Service; server: Server }> {
  const undo: (() => unknown)[] = [];

  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    prepareHome(home);
    const service = await open();
    undo.push(() => service.close());
    await seatOwner(service);

    const server = await serve(service);
    undo.push(() => server.close());
    if (offering) {
      undo.push(announce(home, { url: server.url, publicUrl: service.settings.publicUrl }, offering));
      undo.push(keepBackingUp(service));
    }

    return { service, server, url: server.url, monitor: service.monitor, close };
  } catch (error) {
    await close();
    throw error;
  }
}
