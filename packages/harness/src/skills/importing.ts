import { buffer } from "node:stream/consumers";
import type { Store } from "@retinue/store";
import {
  type Bundle,
  type BundledFile,
  bundleLimits,
  contentOf,
  describeFault,
  FileError,
  Files,
  isBundledPath,
  readSkill,
  type Space,
} from "@retinue/tools/internal";
import { HarnessError } from "../errors.ts";
import { personsRecord } from "../files/record.ts";
import { sum } from "../window/size.ts";
import { RUNBOOKS, type Sources } from "./shelf.ts";

export interface SkillImport extends Pick<Bundle, "name" | "text" | "files"> {
  /** `private`, `group:NAME` or `organisation`. */
  readonly audience: string;
  /** Writes over a runbook or files that differ. Their earlier versions are kept. */
  readonly replace: boolean;
}

export interface ImportedSkill {
  readonly name: string;
  readonly address: string;
  /** Where its files went, if it has any. */
  readonly folder?: string | undefined;
}

const FOR_EVERYONE =
  "A skill with files can't be imported for the organisation, since no space is everyone's to write in. Copy its " +
  'folder into "skills" in the data folder instead, or import it for a group.';

/** The SKILL.md becomes a runbook, and the other files go to a space with its audience. Repeating it is harmless. */
export async function importSkill(
  store: Store,
  sources: Sources,
  request: SkillImport,
): Promise<ImportedSkill> {
  const { text, audience, replace } = request;
  const name = await checkedName(request);
  const address = `${RUNBOOKS}/${name}@${audience}`;

  const before = await sources.notes.read(address);
  if (before && before.text !== text && !before.archived && !replace)
    throw conflict(`note:${before.address}`);

  const files = importersFiles(store, sources);
  const space = request.files.length > 0 ? spaceFor(audience, await sources.spaces()) : undefined;
  const folder = space?.pathTo(`skills/${name}`);
  const placed = request.files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));

  for (const file of placed) if ((await differs(files, file)) && !replace) throw conflict(file.path);

  const writing = await sources.notes.write({ address, text, over: before?.version, anyway: true });
  if (writing.kind === "held-back") throw new Error("A note that was to be written anyway was held back.");

  for (const file of placed) await put(files, file);
  return { name, address: writing.note.address, folder };
}

async function checkedName({ name, text, files }: SkillImport): Promise<string> {
  const reading = await readSkill(text, name);
  if (reading.kind === "flawed") throw invalid(describeFault({ ...reading, file: "SKILL.md" }));

  const stray = files.find(({ path }) => !isBundledPath(path));
  if (stray) throw invalid(`${JSON.stringify(stray.path)} is not a path inside a skill's folder.`);

  const bytes = sum(files.map(({ base64 }) => Buffer.byteLength(base64, "base64")));
  if (files.length > bundleLimits.files || bytes > bundleLimits.bytes) {
    const most = `${bundleLimits.files} files, and ${bundleLimits.bytes / 1e6} MB`;
    throw new HarnessError("too-large", `A skill may have at most ${most}.`);
  }
  return reading.skill.name;
}

function spaceFor(audience: string, spaces: readonly Space[]): Space {
  if (audience === "organisation") throw invalid(FOR_EVERYONE);

  const space = spaces.find(
    (one) => one.kind !== "mount" && one.audience.toLowerCase() === audience.toLowerCase(),
  );
  if (!space) throw invalid(`You are not in ${audience}.`);
  return space;
}

/** It replaces only what it has compared. */
function importersFiles(store: Store, { spaces }: Sources): Files {
  const seen = new Set<string>();

  return new Files(spaces, {
    ...personsRecord(store),
    saw: ({ plain }, version) => seen.add(`${version} ${plain}`),
    hasSeen: async ({ plain }, version) => seen.has(`${version} ${plain}`),
  });
}

async function differs(files: Files, { path, base64 }: BundledFile): Promise<boolean> {
  const content = Buffer.from(base64, "base64");

  try {
    return await files.read(
      path,
      async ({ bytes, handle }) =>
        bytes !== content.length || !content.equals(await buffer(contentOf(handle))),
    );
  } catch (error) {
    if (error instanceof FileError && error.isMissing) return false;
    throw error;
  }
}

async function put(files: Files, { path, base64, executable }: BundledFile): Promise<void> {
  await files.write(path, Buffer.from(base64, "base64"));
  if (!executable) return;

  await files.read(path, async ({ handle }) => handle.chmod((await handle.stat()).mode | 0o100));
}

function conflict(what: string): HarnessError {
  return new HarnessError(
    "conflict",
    `Nothing was imported: ${what} exists, and differs. Ask to replace it (--replace), which keeps the old version.`,
  );
}

function invalid(message: string): HarnessError {
  return new HarnessError("invalid", message);
}
