import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryMigrations } from "@retinue/memory";
import { openStore, type Store } from "@retinue/store";

/** Lends an empty embedded store, and removes it afterwards. */
export async function withScratchStore<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "retinue-bench-"));

  try {
    const store = await openStore({ location: { kind: "embedded", folder }, migrations: [memoryMigrations] });

    return await work(store).finally(() => store.close());
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
