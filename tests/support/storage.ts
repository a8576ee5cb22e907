import { embeddedStorage, serverStorage, type TestServers, type TestStorage } from "@retinue/testkit";
import { inject, onTestFinished } from "vitest";

declare module "vitest" {
  interface ProvidedContext {
    deployment: "embedded" | "team";
    servers?: TestServers;
  }
}

/**
 * Empty storage of the kind that the vitest project calls for. It is removed when the test finishes, after
 * whatever the test passes to `onTestFinished` later on.
 */
export function freshStorage(): Promise<TestStorage> {
  return inject("deployment") === "team" ? freshServerStorage() : freshEmbeddedStorage();
}

export async function freshEmbeddedStorage(): Promise<TestStorage> {
  return untilTestFinishes(await embeddedStorage());
}

export async function freshServerStorage(): Promise<TestStorage & TestServers> {
  const servers = inject("servers");
  if (!servers) throw new Error("Only the services and faults projects have PostgreSQL and Redis.");

  return untilTestFinishes(await serverStorage(servers));
}

function untilTestFinishes<Storage extends TestStorage>(storage: Storage): Storage {
  onTestFinished(() => storage.dispose());
  return storage;
}
