import { constants } from "node:fs";
import { type FileHandle, open, readlink } from "node:fs/promises";
import { join, posix } from "node:path";
import { explained, ifMissing, refusal } from "../../spaces/file-error.ts";
import type { Mount } from "../../versions/watcher.ts";

/** A space, or a part of one, held open until bubblewrap has it. */
export interface Binding {
  readonly handle: FileHandle;
  readonly target: string;
  readonly writable: boolean;
}

/** Linux's flag to hold a file without reading it, which Node doesn't name. */
const O_PATH = 0o10000000;

/**
 * Lends `use` what is to be bound, outermost first. Another running command can put a link in the place of any of
 * it, so bubblewrap is given descriptors and not paths: it refuses to go on if what it mounted is anything else.
 */
export async function withBindings<T>(
  mounts: readonly Mount[],
  use: (bindings: readonly Binding[]) => Promise<T>,
): Promise<T> {
  const bindings: Binding[] = [];

  try {
    for (const mount of mounts) {
      for (const { plain, writable } of partsOf(mount)) {
        const target = posix.join(mount.path, plain);
        const handle = await explained(target, () => hold(join(mount.location, plain)));
        if (handle) bindings.push({ handle, target, writable });
      }
    }
    return await use(bindings);
  } finally {
    await Promise.all(bindings.map(({ handle }) => handle.close()));
  }
}

/** A folder that is bound onto itself can't be moved or removed. */
function partsOf({ writable, anchored, sealed }: Mount): { plain: string; writable: boolean }[] {
  return [
    ...["", ...anchored.toSorted()].map((plain) => ({ plain, writable })),
    ...sealed.map((plain) => ({ plain, writable: false })),
  ];
}

/** Undefined if it is gone. Rejects if it is a link, or is reached through one. */
async function hold(location: string): Promise<FileHandle | undefined> {
  const handle = await open(location, O_PATH | constants.O_NOFOLLOW).catch(ifMissing);
  if (!handle) return undefined;

  try {
    const isLink = (await handle.stat()).isSymbolicLink();
    if (isLink || (await readlink(`/proc/self/fd/${handle.fd}`)) !== location) throw refusal("EXDEV");
    return handle;
  } catch (error) {
    await handle.close();
    throw error;
  }
}
