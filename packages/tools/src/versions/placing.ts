import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { lstat, mkdir, open, rename, rm, rmdir, symlink, unlink, writeFile } from "node:fs/promises";
import { dirname, join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { ifMissing, ifSystemError, refusal } from "../spaces/file-error.ts";
import type { Place } from "../spaces/space.ts";
import { STAGED_PREFIX } from "../spaces/walk.ts";
import type { FileState } from "./state.ts";

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

/** A whole file, on disk beside its place, under a name that nothing lists. */
export interface Staged {
  readonly place: Place;
  /** Renames it to a plain path in the same folder, over whatever is there. */
  land(plain: string): Promise<void>;
}

/** Lends `use` a staged file, which is removed unless it has landed. Without a `mode`, it is like the one it replaces. */
export function staging<T>(
  { space, plain }: Place,
  content: Content,
  use: (staged: Staged) => Promise<T>,
  mode?: number,
): Promise<T> {
  return besideTarget({ space, plain }, async (target, staged, name) => {
    const replaced = await lstat(target).catch(ifMissing);
    if (replaced?.isDirectory()) throw refusal("EISDIR");

    const file = await open(staged, "wx");
    try {
      await writeFile(file, content);
      if (replaced?.isFile()) await file.chown(replaced.uid, replaced.gid).catch(ifNotPermitted);

      const bits = mode ?? (replaced?.isFile() ? replaced.mode & 0o777 : undefined);
      if (bits !== undefined) await file.chmod(bits);
      await file.sync();
    } finally {
      await file.close();
    }

    const place = { space, plain: posix.join(posix.dirname(plain), name) };
    return use({ place, land: (to) => rename(staged, join(dirname(staged), posix.basename(to))) });
  });
}

/** Puts a kept state back, or with none, removes the file and the folders that this leaves empty. */
export async function restore(place: Place, state: FileState | undefined): Promise<void> {
  const { folder, history } = place.space;
  await restoreFolders(place, state?.folderModes ?? []);

  if (!state) {
    await folder.at(place.plain, unlink).catch(ifMissing);
    await removeEmptyFolders(place).catch(ifSystemError);
  } else if (state.isLink) {
    await besideTarget(place, async (target, staged) => {
      await symlink(await buffer(history.read(state.version)), staged);
      await rename(staged, target);
    });
  } else {
    await staging(place, history.read(state.version), (staged) => staged.land(place.plain), state.mode);
  }
}

function besideTarget<T>(
  { space, plain }: Place,
  use: (target: string, staged: string, name: string) => Promise<T>,
): Promise<T> {
  const name = STAGED_PREFIX + randomUUID();

  async function within(target: string): Promise<T> {
    const staged = join(dirname(target), name);
    try {
      return await use(target, staged, name);
    } finally {
      await rm(staged, { force: true });
    }
  }
  return space.folder.at(plain, within, { makeFolders: true });
}

/** A private folder must not come back open to all. One that is there is left as it is. */
async function restoreFolders({ space, plain }: Place, modes: readonly number[]): Promise<void> {
  const names = plain.split("/");

  for (const [depth, mode] of modes.entries()) {
    await space.folder.at(names.slice(0, depth + 1).join("/"), async (location) => {
      if (await lstat(location).catch(ifMissing)) return;

      await mkdir(location, { mode: 0o700 });
      const made = await open(location, constants.O_DIRECTORY | constants.O_NOFOLLOW);
      await made.chmod(mode | 0o700).finally(() => made.close());
    });
  }
}

/** Rejects at the first that is not empty. */
async function removeEmptyFolders({ space, plain }: Place): Promise<void> {
  for (let path = posix.dirname(plain); path !== "."; path = posix.dirname(path)) {
    await space.folder.at(path, (location) => rmdir(location));
  }
}

/** Only root can give a file away. */
function ifNotPermitted(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPERM" && error.code !== "EINVAL") throw error;
}
