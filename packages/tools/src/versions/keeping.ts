import { lstat, readlink } from "node:fs/promises";
import { contentOf } from "../content.ts";
import { ifMissing } from "../spaces/file-error.ts";
import { openOrdinary } from "../spaces/folder.ts";
import type { Place } from "../spaces/space.ts";
import { type FileState, MOST_KEPT_BYTES, stateOf, unkeptState } from "./state.ts";

/** Puts what is now at a place into its space's history. Undefined if nothing is there. A link is not followed. */
export function keepCurrent({ space, plain }: Place, { flush = false } = {}): Promise<FileState | undefined> {
  const { folder, history } = space;

  return folder
    .at(plain, async (location) => {
      const found = await lstat(location);
      if (found.isSymbolicLink()) {
        return stateOf(found, await history.keep([await readlink(location, "buffer")], { flush }));
      }

      const file = await openOrdinary(location);
      try {
        const stats = await file.stat();
        if (stats.size > MOST_KEPT_BYTES) return unkeptState(stats);
        return stateOf(stats, await history.keep(contentOf(file), { flush }));
      } finally {
        await file.close();
      }
    })
    .catch(ifMissing);
}
