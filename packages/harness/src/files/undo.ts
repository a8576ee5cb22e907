import { posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { and, eq, not } from "drizzle-orm";
import { change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import { sessions } from "../schema.ts";
import { unleased } from "../session/holding.ts";
import { deliver, notifyMain } from "../session/inbox.ts";
import { nameOf, type TaskRow } from "../tasks/task.ts";
import { type NetChange, netChanges, withGitAsOne } from "./changes.ts";
import { undoneForMain, undoneForWorker } from "./files.prompt.ts";
import { forced, hasAnyExpired, undoIn } from "./taking-back.ts";

export interface UndoRequest {
  /** Files or folders, as the task's changes name them. Without it, everything. */
  readonly paths?: readonly string[] | undefined;
  /** Also takes back a file that others have changed, and saves their version under `undone/`. */
  readonly force?: boolean | undefined;
}

export interface Undoing {
  readonly undone: readonly { readonly path: string; readonly savedAs?: string | undefined }[];
  readonly left: readonly {
    readonly path: string;
    readonly reason: string;
    /** Only if `force` would take it back. */
    readonly forcible?: true | undefined;
  }[];
}
const STOPPING = { everyMs: 100, times: 150 };

/** Puts back what a task changed. It never destroys a version that the task did not make. */
export async function undo(
  conversation: Conversation,
  task: TaskRow,
  request: UndoRequest,
): Promise<Undoing> {
  await untilAtRest(conversation, task);

  const wanted = chosen(await netChanges(conversation.parts.store.db, task.id), request.paths);
  const spaces = await conversation.spaces();
  const hasExpired = await hasAnyExpired(spaces, wanted);
  const undone: Undoing["undone"][number][] = [];
  const left: Undoing["left"][number][] = [];

  for (const spaceId of new Set(wanted.map((net) => net.spaceId))) {
    const inSpace = wanted.filter((net) => net.spaceId === spaceId);
    const space = spaces.find(({ id, writable }) => id === spaceId && writable);
    if (!space) {
      for (const { path } of inSpace) left.push({ path, reason: "You can no longer write in its space." });
      continue;
    }

    const site = { conversation, task, space, hasExpired };
    const outcomes = await undoIn(site, inSpace, new Map());

    for (const [{ path }, outcome] of request.force ? await forced(site, outcomes) : outcomes) {
      if ("made" in outcome) {
        undone.push({ path, savedAs: outcome.savedAs });
      } else {
        const isForcible = !request.force && outcome.inTheWay !== undefined;
        left.push({ path, reason: outcome.reason, forcible: isForcible || undefined });
      }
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

function announce(conversation: Conversation, task: TaskRow, undone: Undoing["undone"]): Promise<void> {
  const paths = undone.map(({ path }) => path);

  return change(conversation, async (change) => {
    await notifyMain(change, undoneForMain(nameOf(task), paths));
    await deliver(change, task.id, { kind: "notice", text: undoneForWorker(paths) });
  });
}
