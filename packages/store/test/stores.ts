import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Migrations,
  openStore,
  type Store,
  type StoreLocation,
  type StoreOptions,
} from "@retinue/store";
import { onTestFinished } from "vitest";

/** Opens a store that closes when the test finishes. */
export async function open(location: StoreLocation, options?: Partial<StoreOptions>): Promise<Store> {
  const store = await openStore({ location, migrations: [], ...options });
  onTestFinished(() => store.close());
  return store;
}

export function emptyFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "retinue-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Writes a folder as drizzle-kit would, with one migration for each text. */
export function migrationsOf(name: string, ...texts: string[]): Migrations {
  const folder = emptyFolder();
  const entries = texts.map((_, index) => ({ tag: `step_${index}`, when: 1_790_000_000_000 + index }));

  mkdirSync(join(folder, "meta"));
  writeFileSync(join(folder, "meta/_journal.json"), JSON.stringify({ entries }));
  for (const [index, text] of texts.entries()) writeFileSync(join(folder, `step_${index}.sql`), text);

  return { name, folder: pathToFileURL(folder) };
}
