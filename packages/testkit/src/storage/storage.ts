import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { StoreLocation } from "@retinue/store";

/** Everything that one deployment keeps, empty and shared with no other test. */
export interface TestStorage {
  /** The data folder. An embedded database is in its `database` folder. */
  home: string;
  location: StoreLocation;
  databaseUrl?: string;
  redisUrl?: string;

  /** Removes it. Close whatever has it open first. */
  dispose(): Promise<void>;
}

export function temporaryFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), "retinue-test-"));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
