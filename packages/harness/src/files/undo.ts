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
import { personsFiles } from "./cabinet.ts";
import { type NetChange, netChanges, withGitAsOne } from "./changes.ts";
import { undoneForMain, undoneForWorker } from "./files.prompt.ts";
import { recordFiles } from "./made.ts";
import { insertChanges } from "./record.ts";

export interface UndoRequest {
  /** Files or folders, as the task's changes name them. Without it, everything. */
  readonly paths?: readonly string[] | undefined;
  /** Also takes back a file that others have changed, and saves their version under `undone/`. */
  readonly force?: boolean | undefined;
}

export interface Undoing {
  readonly undone: readonly { readonly path: string; readonly savedAs?: string | undefined }[];
  readonly left: readonly { readonly path: string; readonly reason: string }[];
}

type Outcome =
  { readonly made: FileChange; readonly displaced?: FileState | undefined } | { readonly reason: string };

const STOPPING = { everyMs: 100, times: 150 };

const FORCE = "If you undo it by force, that version is saved in your own space.";

/** Puts back what a task changed. It never destroys a version that the task did not make. */
export async function undo(
  conversation: Conversation,
  task: TaskRow,
  request: UndoRequest,
): Promise<Undoing> {
  await untilAtRest(conversation, task);

  const wanted = chosen(await netChanges(conversation.parts.store.db, task.id), request.paths);
  const spaces = await conversation.spaces();
  const undone: Undoing["undone"][number][] = [];
  const left: Undoing["left"][number][] = [];

  for (const spaceId of new Set(wanted.map((net) => net.spaceId))) {
    const inSpace = wanted.filter((net) => net.spaceId === spaceId);
    const space = spaces.find(({ id, writable }) => id === spaceId && writable);
    if (!space) {
      for (const { path } of inSpace) left.push({ path, reason: "You can no longer write in its space." });
      continue;
    }

    for (const [{ path }, outcome] of await undoIn(conversation, task, space, inSpace, request)) {
      if ("reason" in outcome) left.push({ path, reason: outcome.reason });
      else
        undone.push({ path, savedAs: await saveAside(conversation, task, space, path, outcome.displaced) });
    }
  }

  const undoing = { undone: withGitAsOne(undone), left: withGitAsOne(left) };
  if (undone.length > 0) await announce(conversation, task, undoing.undone);
  return undoing;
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
    `${path}/`.startsWith(posix.join(given, "/"));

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
): Promise<Map<NetChange, Outcome>> {
  const outcomes = new Map<NetChange, Outcome>();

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
  return outcomes;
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

  await restore(place, net.before);
  return { made, displaced: doubt ? current : undefined };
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
    ? "It changed while a command of the task ran, but that may have been someone else's doing."
    : undefined;
}

/** Not beside the file, where a forced undo of a build would leave as much litter as it cleared. */
async function saveAside(
  conversation: Conversation,
  task: TaskRow,
  { history }: Space,
  path: string,
  state: FileState | undefined,
): Promise<string | undefined> {
  return (
    state && personsFiles(conversation).add(posix.join("undone", task.id, path), history.read(state.version))
  );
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
