import { posix } from "node:path";
import { type IFileSystem, ReadWriteFs } from "just-bash";
import { MOST_KEPT_BYTES } from "../../versions/state.ts";
import type { Mount } from "../../versions/watcher.ts";

/**
 * A space as the interpreter has it. Each operation is listed, so one that just-bash adds can't get round the checks.
 * `ReadWriteFs` neither follows nor makes a link.
 */
export function fileSystemOf(mount: Mount): IFileSystem {
  const real = new ReadWriteFs({ root: mount.location, maxFileReadSize: MOST_KEPT_BYTES });
  const sealed = mount.sealed.map(keyOf);
  const fixed = ["/", ...mount.anchored.map(keyOf)];

  function changeable(path: string): string {
    const key = keyOf(path);
    if (mount.writable && !sealed.some((one) => `${key}/`.startsWith(`${one}/`))) return path;
    throw new Error(`EROFS: read-only file system, '${posix.join(mount.path, path)}'`);
  }

  /** For what acts on all that is in a folder. Every folder on the way to something sealed is anchored. */
  function replaceable(path: string): string {
    if (!fixed.includes(keyOf(changeable(path)))) return path;
    throw new Error(`EBUSY: can't be moved, replaced or removed, '${posix.join(mount.path, path)}'`);
  }

  const mergeable = sealed.length > 0 ? replaceable : changeable;

  return {
    readFile: (path, options) => real.readFile(path, options),
    readFileBytes: (path) => real.readFileBytes(path),
    readFileBuffer: (path) => real.readFileBuffer(path),
    exists: (path) => real.exists(path),
    stat: (path) => real.stat(path),
    lstat: (path) => real.lstat(path),
    readdir: (path) => real.readdir(path),
    readdirWithFileTypes: (path) => real.readdirWithFileTypes(path),
    readlink: (path) => real.readlink(path),
    realpath: (path) => real.realpath(path),
    resolvePath: (base, path) => real.resolvePath(base, path),
    getAllPaths: () => real.getAllPaths(),

    writeFile: async (path, content, options) => real.writeFile(changeable(path), content, options),
    appendFile: async (path, content, options) => real.appendFile(changeable(path), content, options),
    createExclusive: async (path, options) => real.createExclusive(changeable(path), options),
    mkdir: async (path, options) => real.mkdir(changeable(path), options),
    chmod: async (path, mode) => real.chmod(changeable(path), mode),
    utimes: async (path, accessed, modified) => real.utimes(changeable(path), accessed, modified),
    symlink: async (target, path) => real.symlink(target, changeable(path)),
    link: async (from, to) => real.link(changeable(from), changeable(to)),
    cp: async (from, to, options) => real.cp(from, mergeable(to), options),
    mv: async (from, to) => real.mv(replaceable(from), replaceable(to)),
    rm: async (path, options) => real.rm(replaceable(path), options),
  };
}

/** The same for all the names that a Mac takes to be one file's. */
function keyOf(path: string): string {
  return posix.resolve("/", path).normalize("NFD").toUpperCase().toLowerCase();
}
