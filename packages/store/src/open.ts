import { systemClock } from "./clock.ts";
import type { Driver, ErrorListener } from "./driver.ts";
import { identify } from "./identity.ts";
import { type Migrations, migrate } from "./migrations.ts";
import type { Clock, Store, StoreLocation } from "./store.ts";

export interface StoreOptions {
  location: StoreLocation;

  /** Those of every package that has tables in this database, in the order to apply them. */
  migrations: readonly Migrations[];
  clock?: Clock;

  /** Hears of faults in background work, such as a signal that was lost. */
  onError?: ErrorListener;
}

/** Resolves once the database is up to date. Rejects with a `StoreError` for what the user can mend. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { location, migrations, clock = systemClock, onError = console.error } = options;
  const driver = await openDriver(location, onError);

  try {
    const id = await driver.db.transaction(async (transaction) => {
      await migrate(transaction, migrations);
      return identify(transaction);
    });

    let closing: Promise<void> | undefined;
    return { ...driver, id, clock, close: () => (closing ??= driver.close()) };
  } catch (error) {
    await driver.close();
    throw error;
  }
}

/** Each driver is loaded on demand, so that no process pays for the one it doesn't use. */
async function openDriver(location: StoreLocation, onError: ErrorListener): Promise<Driver> {
  if (location.kind === "embedded") {
    const { openEmbedded } = await import("./embedded/open.ts");
    return openEmbedded(location.folder, onError);
  }

  const { openServer } = await import("./server/open.ts");
  return openServer(location.url, onError);
}
