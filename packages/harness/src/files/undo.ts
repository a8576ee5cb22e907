import { posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import {
  explained,
  type FileChange,
  FileError,
  type FileState,
  isKept,
  isSameState,
  keepCurrent,
  type Place,
  pathOf,
  restore,
  type Space,
} from "@retinue/tools";
import { and, eq, not } from "drizzle-orm";
import { change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import { sessions } from "../schema.ts";
import { deliver, notifyMain } from "../session/inbox.ts";
import { unleased } from "../session/lease.ts";
import { nameOf, type TaskRow } from "../tasks/task.ts";
import { isShown, type NetChange, netChanges } from "./changes.ts";
import { undoneForMain, undoneForWorker } from "./files.prompt.ts";
import { recordFiles } from "./made.ts";
import { insertChanges } from "./record.ts";

export interface UndoRequest {
  /** Files or folders, as the task's changes name them. Without it, everything. */
  readonly paths?: readonly string[] | undefined;
  /** Also takes back a file that others have changed, and saves their version beside it. */
  readonly force?: boolean | undefined;
}

export interface Undoing {
  readonly undone: readonly { readonly path: string; readonly savedAs?: string | undefined }[];
  readonly left: readonly { readonly path: string; readonly reason: string }[];
}

type Outcome = { readonly made: FileChange; readonly savedAs?: string } | { readonly reason: string };

const STOPPING = { everyMs: 100, times: 150 };

const FORCE = "Undo it by force, and that version is saved beside it.";

/** Puts back what a task changed. It never destroys a version that the task did not make. */
export async function undo(
  conversation: Conversation,
  task: TaskRow,
  request: UndoRequest,
): Promise<Undoing> {
  await untilAtRest(conversation, task);

  const wanted = chosen(await netChanges(conversation.parts.store.db, task.id), request.paths);
  const spaces = await conversation.spaces();
  const outcomes = new Map<NetChange, Outcome>();

  for (const spaceId of new Set(wanted.map((net) => net.spaceId))) {
    const inSpace = wanted.filter((net) => net.spaceId === spaceId);
    const space = spaces.find(({ id, writable }) => id === spaceId && writable);

    if (space) await undoIn(conversation, task, space, inSpace, request, outcomes);
    else for (const net of inSpace) outcomes.set(net, { reason: "You can no longer write in its space." });
  }

  const shown = [...outcomes].filter(([net, outcome]) => isShown(net) || "reason" in outcome);
  const undone = shown.flatMap(([{ path }, outcome]) =>
    "made" in outcome ? { path, savedAs: outcome.savedAs } : [],
  );
  const left = shown.flatMap(([{ path }, outcome]) =>
    "reason" in outcome ? { path, reason: outcome.reason } : [],
  );

  if (undone.length > 0) await announce(conversation, task, undone);
  return { undone, left };
}

/** A worker that has just been stopped takes a moment to end its commands and record what they did. */
async function untilAtRest({ parts }: Conversation, task: TaskRow): Promise<void> {
  if (task.state === "queued" || task.state === "running") {
    throw new HarnessError(
      "conflict",
      `Task ${task.id} is still at work. Cancel it first, or let it finish.`,
    );
  }

  for (let waited = 0; waited < STOPPING.times; waited += 1) {
    if ((await parts.store.db.$count(sessions, and(eq(sessions.id, task.id), not(unleased())))) === 0) return;
    await delay(STOPPING.everyMs);
  }
  throw new HarnessError("conflict", `Task ${task.id} has yet to stop. Try again in a moment.`);
}

/** What was created goes first, since a folder may stand where a file is to come back. */
function chosen(all: readonly NetChange[], paths: readonly string[] | undefined): NetChange[] {
  const isUnder = ({ path }: NetChange, given: string): boolean =>
    `${path}/`.startsWith(posix.join(given.replace(/(^|\/)\.git\/HEAD$/, "$1.git"), "/"));

  const unknown = paths?.find((given) => !all.some((net) => isUnder(net, given)));
  if (unknown !== undefined) {
    throw new HarnessError(
      "invalid",
      `This task has not changed ${JSON.stringify(unknown)}, so nothing was undone.`,
    );
  }

  return all
    .filter((net) => !net.isUndone && (paths?.some((given) => isUnder(net, given)) ?? true))
    .sort((a, b) => Number(a.before !== undefined) - Number(b.before !== undefined));
}

async function undoIn(
  conversation: Conversation,
  { id: taskId }: TaskRow,
  space: Space,
  changes: readonly NetChange[],
  { force = false }: UndoRequest,
  outcomes: Map<NetChange, Outcome>,
): Promise<void> {
  await space.history.locked(async () => {
    const made: FileChange[] = [];

    for (const net of changes) {
      const outcome = await explained(net.path, () =>
        takeBack({ space, plain: net.plain }, net, force),
      ).catch(asReason);
      outcomes.set(net, outcome);
      if ("made" in outcome) made.push(outcome.made);
    }

    // After a crash before this, the files are as they were, and undoing again only records that.
    await change(conversation, async (change) => {
      await insertChanges(change.tx, { taskId, space, at: change.now }, made);
      await recordFiles(change, taskId, space, made);
    });
  });
}

async function takeBack(place: Place, net: NetChange, force: boolean): Promise<Outcome> {
  const current = await keepCurrent(place, { flush: true });
  const made = { plain: net.plain, before: current, after: net.before, by: "undo" } as const;
  if (isSameState(current, net.before)) return { made };

  if ([net.before, current].some((state) => state && !isKept(state))) {
    return { reason: "It is too large for its versions to be kept." };
  }

  const doubt = doubtAbout(net, current);
  if (doubt && !force) return { reason: `${doubt} ${FORCE}` };

  const aside = doubt && current && besides(place, current);
  if (aside) await restore(aside, current);
  await restore(place, net.before);

  return aside ? { made, savedAs: pathOf(aside) } : { made };
}

/** Why the file as it is now may hold someone else's work. Where there is no file, nothing can be lost. */
function doubtAbout(
  { after, isInterleaved, isDoubtful }: NetChange,
  current: FileState | undefined,
): string | undefined {
  if (!current) return undefined;
  if (!isSameState(current, after)) return "It has been changed since the task changed it.";
  if (isInterleaved) return "Someone else changed it in between the task's changes.";

  return isDoubtful
    ? "It changed while something else was at work too, so the change may not be this task's."
    : undefined;
}

/** The name has the version in it, so it can be taken only by a copy of the same. */
function besides({ space, plain }: Place, { version }: FileState): Place {
  const { dir, name, ext } = posix.parse(plain);
  return { space, plain: posix.join(dir, `${name}.before-undo-${version.slice(0, 8)}${ext}`) };
}

function asReason(error: unknown): Outcome {
  if (!(error instanceof FileError)) throw error;
  return { reason: error.message };
}

function announce(conversation: Conversation, task: TaskRow, undone: Undoing["undone"]): Promise<void> {
  const paths = undone.map(({ path }) => path);

  return change(conversation, async (change) => {
    await notifyMain(change, undoneForMain(nameOf(task), paths));
    await deliver(change, task.id, { kind: "notice", text: undoneForWorker(paths) });
  });
}
