import { type FileHandle, mkdir, realpath, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import { explained, FileError, ifOutOfReach } from "../spaces/file-error.ts";
import { isInGit, type Place, pathOf } from "../spaces/space.ts";
import { walk } from "../spaces/walk.ts";
import { ToolError } from "../tool.ts";
import { describeFault, readSkillFile, skillFileIn } from "./folders.ts";
import { isSkillFile, SKILL_FILE } from "./format.ts";
import { readOnlySpace } from "./library.ts";

/** A skill folder on its way into or out of Retinue. */
export interface Bundle {
  readonly name: string;
  /** Its SKILL.md. */
  readonly text: string;
  readonly files: readonly BundledFile[];
  /** Paths in the folder that could not come along, such as links that lead out of it. */
  readonly leftOut: readonly string[];
}

export interface BundledFile {
  /** From the skill's folder, with forward slashes. */
  readonly path: string;
  readonly base64: string;
  readonly executable: boolean;
}

export const bundleLimits = { files: 1000, bytes: 20_000_000 } as const;

/** Whether a path stays inside a skill's folder on every system, and is not its SKILL.md. */
export function isBundledPath(path: string): boolean {
  const isPlain = path.split("/").every((part) => !/^\.{0,2}$|[\\\0]/.test(part));

  return isPlain && !isInGit(path) && !isSkillFile(path);
}

/** The paths of up to `most` files that lie beside a SKILL.md, nearest first. */
export function bundledPaths(folder: Place, most: number): Promise<string[]> {
  return explained(pathOf(folder), async () => {
    const paths: string[] = [];

    for await (const entry of walk([folder], ({ path }) => !isInGit(path))) {
      const path = posix.relative(`/${folder.plain}`, `/${entry.path}`);
      const isOwn = isSkillFile(path) || isInGit(path);

      if (!entry.stats.isDirectory() && !isOwn) paths.push(path);
      if (paths.length === most) break;
    }
    return paths;
  });
}

/** Throws a `ToolError` if they are too many or too large. */
export async function bundledFiles(folder: Place): Promise<Pick<Bundle, "files" | "leftOut">> {
  const paths = await bundledPaths(folder, bundleLimits.files + 1);
  if (paths.length > bundleLimits.files) throw tooLarge(folder);

  const files: BundledFile[] = [];
  const leftOut: string[] = [];
  let bytes = 0;

  for (const path of paths) {
    const handle = isBundledPath(path) ? await opened(folder, path).catch(ifOutOfReach) : undefined;
    if (!handle) {
      leftOut.push(path);
      continue;
    }

    try {
      const { size, mode } = await handle.stat();
      bytes += size;
      if (bytes > bundleLimits.bytes) throw tooLarge(folder);

      files.push({ path, base64: await handle.readFile("base64"), executable: (mode & 0o100) !== 0 });
    } finally {
      await handle.close();
    }
  }
  return { files, leftOut };
}

/** Reads a skill's folder on this machine. Throws a `ToolError` that says what to mend. */
export function readBundle(location: string): Promise<Bundle> {
  return explained(location, async () => {
    const folder = { space: readOnlySpace(await realpath(location), location), plain: "" };
    const file = await skillFileIn(folder);
    if (!file) throw new FileError(location, `has no ${SKILL_FILE}`);

    const read = await readSkillFile(file);
    if (read.kind === "faulty") throw new ToolError(describeFault(read.fault));

    return { name: read.skill.name, text: read.text, ...(await bundledFiles(folder)) };
  });
}

/** Makes a new folder with the skill's name, in `parent` or as `parent` itself. Resolves to where it is. */
export function saveBundle({ name, text, files }: Bundle, parent: string): Promise<string> {
  const location = basename(parent) === name ? parent : join(parent, name);

  return explained(location, async () => {
    const stray = [name, ...files.map(({ path }) => path)].find((path) => !isBundledPath(path));
    if (stray !== undefined) throw new FileError(stray, "is not a path inside a skill's folder");

    const isNew = await mkdir(location, { recursive: true });
    if (!isNew) throw new FileError(location, "exists already, and is left as it is. Choose another folder");

    try {
      for (const { path, base64, executable } of files) {
        const file = join(location, path);
        await mkdir(dirname(file), { recursive: true });
        await writeFile(file, base64, { encoding: "base64", flag: "wx", mode: executable ? 0o777 : 0o666 });
      }

      // Last, so that nothing takes half a folder for a skill.
      await writeFile(join(location, SKILL_FILE), text, { flag: "wx" });
      return location;
    } catch (error) {
      await rm(location, { recursive: true, force: true });
      throw error;
    }
  });
}

async function opened({ space, plain }: Place, path: string): Promise<FileHandle> {
  return space.folder.open(await space.folder.resolve(posix.join(plain, path)));
}

function tooLarge(folder: Place): FileError {
  const { files, bytes } = bundleLimits;
  return new FileError(pathOf(folder), `holds more than a skill may: ${files} files, or ${bytes / 1e6} MB`);
}
