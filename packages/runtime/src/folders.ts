import { join } from "node:path";

export function databaseFolder(home: string): string {
  return join(home, "database");
}

/** Where a person's files are on disk. */
export function spaceFolder(home: string, personId: string): string {
  return join(home, "spaces", personId);
}
