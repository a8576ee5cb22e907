import { realpath } from "node:fs/promises";
import { ifOutOfReach } from "../spaces/file-error.ts";
import { contains } from "../spaces/folder.ts";
import type { Mount } from "../versions/watcher.ts";
import { holdsHidden } from "./shell.prompt.ts";

/** The mounts that a sandbox may show, and what a model should know of the rest. */
export async function inSight(
  mounts: readonly Mount[],
  hidden: readonly string[],
): Promise<{ mounts: Mount[]; caveats: string[] }> {
  const folders = await realLocationsOf(hidden);
  const withheld = mounts.filter(({ location }) => folders.some((folder) => contains(location, folder)));
  const shown = mounts.filter((mount) => !withheld.includes(mount));

  return {
    mounts: shown,
    caveats: [
      ...withheld.map(({ path }) => holdsHidden(path)),
      ...shown.flatMap(({ caveat }) => caveat ?? []),
    ],
  };
}

/** Those that exist, each once. */
export async function realLocationsOf(paths: readonly string[]): Promise<string[]> {
  const found = await Promise.all(paths.map((path) => realpath(path).catch(ifOutOfReach)));
  return [...new Set(found.filter((path) => path !== undefined))];
}
