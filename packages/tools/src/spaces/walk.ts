import { posix } from "node:path";
import { isOutOfReach } from "./file-error.ts";
import type { FolderEntry } from "./folder.ts";
import type { Place, Space } from "./space.ts";

export interface Found extends FolderEntry {
  readonly space: Space;
}

/** Installed or compiled from other files. They are large, and can be made again. */
const REBUILT = new Set(["node_modules", ".venv", "__pycache__"]);

/** A file that is being written, until it is renamed into place. */
export const STAGED_PREFIX = ".retinue-staged-";

/**
 * All that lies under some folders, breadth first, so that one deep folder can't crowd out its neighbours. It goes
 * into no link, no folder that can be rebuilt, and none that `enters` refuses.
 */
export async function* walk(
  starts: readonly Place[],
  enters: (folder: FolderEntry) => boolean,
  signal?: AbortSignal,
): AsyncGenerator<Found> {
  const folders = [...starts];

  for (const folder of folders) {
    signal?.throwIfAborted();
    const { space, plain } = folder;
    const entries = await space.folder.list(plain).catch((error) => {
      if (starts.includes(folder) || !isOutOfReach(error)) throw error;
      return [];
    });

    for (const entry of entries) {
      const name = posix.basename(entry.path);
      if (name.startsWith(STAGED_PREFIX)) continue;

      if (entry.stats.isDirectory() && !REBUILT.has(name) && enters(entry)) {
        folders.push({ space, plain: entry.path });
      }
      yield { ...entry, space };
    }
  }
}
