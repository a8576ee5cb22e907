import { lstat } from "node:fs/promises";
import { posix } from "node:path";
import { estimateTokens } from "@retinue/models";
import { explained, ifSystemError } from "../spaces/file-error.ts";
import { isInGit, type Place, type Space, searchable } from "../spaces/space.ts";
import { type Found, walk } from "../spaces/walk.ts";
import type { ToolContext } from "../tool.ts";
import { pathMatcher } from "./patterns.ts";

export interface Scope {
  /** A file or a folder. Without it, all the task's spaces. */
  readonly path?: string | undefined;
  readonly glob?: string | undefined;
}

const FOOTER_TOKENS = 40;

/** What is in a scope, nearest first. A glob may be written from the folder, or as the whole path is shown. */
export async function* find({ path, glob }: Scope, { files, signal }: ToolContext): AsyncGenerator<Found> {
  const matches = glob ? pathMatcher(glob) : () => true;
  const starts = path && path !== "/" ? [await files.locate(path)] : await everySpace(await files.spaces());
  const [first] = starts;

  const only = path && first?.plain ? await explained(path, () => entryAt(first)) : undefined;
  if (only && !only.stats.isDirectory()) return yield only;

  const entries = walk(starts, (folder) => !isInGit(posix.basename(folder.path)), signal);
  for (;;) {
    const { done, value: entry } = await explained(path ?? ".", () => entries.next());
    if (done) return;

    const below = posix.relative(`/${first?.plain}`, `/${entry.path}`);
    if (matches(below) || matches(entry.space.pathTo(entry.path))) yield entry;
  }
}

/** As many lines as fit in a budget, and whether that was all of them. */
export async function gather(
  lines: AsyncIterable<string>,
  budget: number,
): Promise<{ lines: string[]; isAll: boolean }> {
  const gathered: string[] = [];
  let left = budget - FOOTER_TOKENS;

  for await (const line of lines) {
    left -= estimateTokens(`${line}\n`);
    if (left < 0) return { lines: gathered, isAll: false };
    gathered.push(line);
  }
  return { lines: gathered, isAll: true };
}

function entryAt({ space, plain }: Place): Promise<Found> {
  return space.folder.at(plain, async (location) => ({ space, path: plain, stats: await lstat(location) }));
}

/** One mounted folder that has gone must not hide the rest. */
async function everySpace(spaces: readonly Space[]): Promise<Place[]> {
  const places: Place[] = [];

  for (const space of searchable(spaces)) {
    if (await space.folder.root().catch(ifSystemError)) places.push({ space, plain: "" });
  }
  return places;
}
