import { posix } from "node:path";
import pLimit from "p-limit";
import { explained, FileError, ifMissing, ifSystemError } from "../spaces/file-error.ts";
import { type Place, pathOf, type Space } from "../spaces/space.ts";
import {
  isSkillFile,
  readSkill,
  SKILL_FILE,
  type SkillText,
  skillLimits,
  skillName,
  textOfSkill,
} from "./format.ts";
import type { Flaw } from "./front-matter.ts";
import { LIBRARY_PATH } from "./library.ts";

/** What can't be loaded. */
export interface SkillFault {
  /** A path as workers write it, or a note's ref. */
  readonly file: string;
  readonly line?: number | undefined;
  readonly cause: string;
}

export interface SkillFolder {
  readonly name: string;
  readonly folder: Place;
  /** Undefined if it has no SKILL.md. It may then hold the files of a runbook with its name. */
  readonly skill?: {
    readonly file: Place;
    /** What `file` leads to if it is a link, and otherwise the same. */
    readonly original: Place;
    readonly description: string;
  };
}

export interface FolderSurvey {
  readonly folders: readonly SkillFolder[];
  readonly faults: readonly SkillFault[];
}

export type SkillFile =
  | { readonly kind: "read"; readonly text: string; readonly skill: SkillText }
  | { readonly kind: "faulty"; readonly fault: SkillFault };

type Finding = SkillFolder | SkillFault;

/** At the top of a space, in the order in which they settle a shared name. */
const SHELVES = ["skills", ".agents/skills", ".claude/skills"];

const MOST_ON_A_SHELF = 1000;
const READ_AT_ONCE = 16;

/** It looks in three places and walks nothing, so the size of the space doesn't matter. */
export async function findSkillFolders(space: Space): Promise<FolderSurvey> {
  // A mounted folder that has gone is reported by the tools that need it.
  if (!(await space.folder.root().catch(ifSystemError))) return { folders: [], faults: [] };

  const found: Finding[] = [];
  for (const plain of space.path === LIBRARY_PATH ? [""] : SHELVES) {
    found.push(...(await search({ space, plain })));
  }

  // Installers link one shelf to another, which makes no second skill.
  const distinct = [
    ...new Map(found.map((one) => ["file" in one ? one.file : one.folder.plain, one])).values(),
  ];
  return {
    folders: distinct.filter((one) => "folder" in one),
    faults: distinct.filter((one) => "file" in one),
  };
}

/** A folder's SKILL.md, in whatever case it is spelled. */
export async function skillFileIn({ space, plain }: Place): Promise<Place | undefined> {
  const names = (await space.folder.list(plain)).map(({ path }) => posix.basename(path));
  const name = names.find(isSkillFile);

  return name === undefined ? undefined : { space, plain: posix.join(plain, name) };
}

export async function readSkillFile(file: Place): Promise<SkillFile> {
  const faulty = ({ line, cause }: Omit<SkillFault, "file">): SkillFile => ({
    kind: "faulty",
    fault: { file: pathOf(file), line, cause },
  });

  const text = await explained(pathOf(file), () => textAt(file)).catch(causeOf);
  if (typeof text !== "string") return faulty(text);

  const reading = await readSkill(text, posix.basename(posix.dirname(pathOf(file))));
  return reading.kind === "read" ? { ...reading, text } : faulty(reading);
}

export function describeFault({ file, line, cause }: SkillFault): string {
  return `${file}${line === undefined ? "" : `, line ${line}`}: ${cause}.`;
}

async function search({ space, plain: shelf }: Place): Promise<Finding[]> {
  const file = space.pathTo(shelf);
  const list = async () =>
    (await space.folder.list(await space.folder.resolve(shelf)).catch(ifMissing)) ?? [];

  const listed = await explained(file, list).catch(causeOf);
  if ("cause" in listed) return [{ file, ...listed }];

  const entries = listed.filter(
    ({ path, stats }) => !stats.isFile() && !posix.basename(path).startsWith("."),
  );
  const examined = await pLimit(READ_AT_ONCE).map(entries.slice(0, MOST_ON_A_SHELF), ({ path }) =>
    examine({ space, plain: path }),
  );

  const excess = {
    file,
    cause: `only the first ${MOST_ON_A_SHELF} of its ${entries.length} folders are read`,
  };
  return [...examined.flat(), ...(entries.length > MOST_ON_A_SHELF ? [excess] : [])];
}

async function examine(entry: Place): Promise<Finding[]> {
  const { space } = entry;
  const path = pathOf(entry);

  const found = await explained(path, async () => {
    const folder = { space, plain: await space.folder.resolve(entry.plain) };
    return { folder, file: await skillFileIn(folder).catch(ifMissing) };
  }).catch(causeOf);
  if ("cause" in found) return [{ file: path, ...found }];

  const { folder, file } = found;
  if (file) {
    const read = await readSkillFile(file);
    if (read.kind === "faulty") return [read.fault];

    const original = { space, plain: await space.folder.resolve(file.plain).catch(() => file.plain) };
    return [
      { name: read.skill.name, folder, skill: { file, original, description: read.skill.description } },
    ];
  }

  // Elsewhere, a folder called "skills" may have nothing to do with agents.
  if (space.path === LIBRARY_PATH) return [{ file: path, cause: `it has no ${SKILL_FILE}` }];

  const name = skillName(posix.basename(entry.plain));
  return name === undefined ? [] : [{ name, folder }];
}

async function textAt({ space, plain }: Place): Promise<string | Flaw | { cause: string }> {
  const handle = await space.folder.open(await space.folder.resolve(plain));

  try {
    if ((await handle.stat()).size <= skillLimits.bytes) return textOfSkill(await handle.readFile());
    return { cause: `it has over ${skillLimits.bytes} bytes. Move detail into files beside it` };
  } finally {
    await handle.close();
  }
}

function causeOf(error: unknown): { cause: string } {
  if (!(error instanceof FileError)) throw error;
  return { cause: `it ${error.fault}` };
}
