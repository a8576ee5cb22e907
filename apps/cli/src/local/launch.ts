import { type ErrorLog, openRuntime, type Settings } from "@retinue/runtime";
import { startServer } from "@retinue/server";
import { prepareHome } from "./home.ts";
import { seatOwner } from "./owner.ts";
import { announce } from "./presence.ts";

export interface Launched {
  readonly url: string;
  close(): Promise<void>;
}

interface LaunchOptions {
  readonly withWorkers: boolean;
  readonly onError?: ErrorLog | undefined;
}

/** Runs Retinue in this process. If it can't have its data folder and its port, no session has run. */
export async function launch(settings: Settings, { withWorkers, onError }: LaunchOptions): Promise<Launched> {
  const undo: (() => unknown)[] = [];

  async function close(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    prepareHome(settings.home);
    const runtime = await openRuntime(settings, { onError });
    undo.push(() => runtime.close());
    await seatOwner(runtime);

    const server = await startServer(runtime);
    undo.push(() => server.close());
    undo.push(announce(settings.home, server.url));

    if (withWorkers) runtime.runWorkers();
    return { url: server.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
