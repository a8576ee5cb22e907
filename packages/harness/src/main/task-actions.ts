import { ToolError } from "@retinue/tools/internal";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { tell } from "../conversation/messages.ts";
import { recordInstruction } from "../conversation/passages.ts";
import { isFullOfTasks, isInboxFull, taskLimitOf } from "../conversation/room.ts";
import { firstWithin, oneLine } from "../excerpt.ts";
import { type Action, answered, defineAction } from "../loop/action.ts";
import { tasks } from "../schema.ts";
import type { Lease } from "../session/lease.ts";
import type { CallResult } from "../session/log.ts";
import { dispatch, followUp, moveToThread } from "../tasks/dispatch.ts";
import { cancel } from "../tasks/endings.ts";
import { currentTasks, findTask, nearMatches } from "../tasks/finding.ts";
import { whileOpen } from "../tasks/states.ts";
import { isOpen, nameOf, type TaskRow } from "../tasks/task.ts";
import { isPersons } from "../window/turn.ts";
import {
  handedTo,
  INBOX_FULL,
  INSTEAD,
  MAIN_TOOLS,
  moreTasks,
  noSuchTask,
  REPORTS_ELSEWHERE,
  TOO_MANY_HAND_OFFS,
  TOO_MANY_TASKS,
  taskLine,
} from "./main.prompt.ts";

const TITLE_CHARACTERS = 120;
const MOST_LISTED = 50;

/** Each report wakes the main session, which may hand out more work. This ends a chain that no person is in. */
const MOST_HAND_OFFS = 20;

// A refinement, because a bound would be spelled out to the model beside every argument.
const words = z
  .string()
  .trim()
  .refine((text) => text !== "", "must not be empty");
const taskId = words.describe("Its id, copied exactly");
const more = z
  .boolean()
  .optional()
  .describe("Usually left out. True if you need another step after this one.");

const dispatchInput = z.object({
  title: words.describe("A few words that name the job and whom it is for"),
  brief: words.describe("What to do and hand back, with the files, facts and rules that bear on it"),
  after: z
    .array(words)
    .optional()
    .describe(
      "Usually left out. Other tasks that must finish first: ids, or titles dispatched earlier in this reply.",
    ),
  more,
});
const followUpInput = z.object({
  task: taskId,
  message: words.describe("What its worker should now do or know"),
  more,
});
const cancelInput = z.object({ task: taskId });
const listInput = z.object({ search: z.string().optional().describe("Part of a title") });

export function taskActions(lease: Lease): Action[] {
  return [
    defineAction({
      name: "dispatch",
      description: MAIN_TOOLS.dispatch,
      input: dispatchInput,
      run: (input) => async (writer) => {
        checkHandOffs(lease);
        await checkRoomForTask(writer, lease);

        const after: TaskRow[] = [];
        for (const name of input.after ?? []) after.push(await awaitedTask(writer, name));

        const title = oneLine(input.title, TITLE_CHARACTERS);
        const task = await dispatch(writer, { title, brief: input.brief, turn: lease.window.turn, after });
        return handedOff(task, input.more);
      },
    }),

    defineAction({
      name: "follow_up",
      description: MAIN_TOOLS.followUp,
      input: followUpInput,
      run: (input) => async (writer) => {
        checkHandOffs(lease);
        const task = await namedTask(writer, input.task);
        if (!isOpen(task)) await checkRoomForTask(writer, lease);
        if (await isInboxFull(writer, task.id)) throw new ToolError(INBOX_FULL);

        const said = lease.window.turn.heard.filter(isPersons).map(({ text }) => text);

        const isHere = await moveToThread(writer, task, lease.window.turn.thread);
        await recordInstruction(writer, task.id, input.message);
        await followUp(writer, task, { kind: "follow-up", text: input.message, words: said });
        return isHere ? handedOff(task, input.more) : { ...handedOff(task, true), text: REPORTS_ELSEWHERE };
      },
    }),

    defineAction({
      name: "cancel_task",
      description: MAIN_TOOLS.cancel,
      input: cancelInput,
      run: (input) => async (writer) => {
        const task = await namedTask(writer, input.task);
        const cancelled = await cancel(writer, task.id);
        return answered(
          cancelled ? `Cancelled ${nameOf(task)}.` : `${nameOf(task)} had already ended: ${task.state}.`,
        );
      },
    }),

    defineAction({
      name: "list_tasks",
      description: MAIN_TOOLS.list,
      input: listInput,
      async run({ search }, budget) {
        const list = await taskList(lease.conversation, budget, search);
        return () => answered(list || "There are no such tasks.");
      },
    }),
  ];
}

/** Empty if there are none. What doesn't fit in `budget` becomes a count. */
export async function taskList(
  { id, parts }: Conversation,
  budget: number,
  search?: string,
): Promise<string> {
  const { rows, total } = await currentTasks(parts.store.db, id, { limit: MOST_LISTED, search });
  const lines = firstWithin(rows.map(taskLine), budget - 20);

  return [...lines, ...(total > lines.length ? [moreTasks(total - lines.length)] : [])].join("\n");
}

function handedOff({ id }: TaskRow, goesOn = false): CallResult {
  return { text: handedTo(id), outcome: goesOn ? "answered" : "noted", isHandOff: true };
}

function checkHandOffs(lease: Lease): void {
  if (lease.window.turn.handOffs >= MOST_HAND_OFFS) throw new ToolError(TOO_MANY_HAND_OFFS);
}

/** The person is told in the runtime's words too, once for each thing that they said, whatever the model makes of it. */
async function checkRoomForTask(change: Change, { sessionId, window: { turn } }: Lease): Promise<void> {
  if (!(await isFullOfTasks(change))) return;

  const occasion = turn.heard.at(-1)?.passage ?? change.now.toDateString();
  await tell(change, `Some work was not started. ${taskLimitOf(change)}`, {
    thread: turn.thread,
    topic: `open-tasks:${sessionId}:${occasion}`,
  });
  throw new ToolError(TOO_MANY_TASKS);
}

async function namedTask(
  { tx, conversation }: Change,
  written: string,
  instead: string = INSTEAD.task,
): Promise<TaskRow> {
  const name = oneLine(written.toWellFormed().replaceAll("\0", ""), TITLE_CHARACTERS);
  const id = name.toLowerCase().replace(/^task[:\s]\s*/, "");
  const task = await findTask(tx, eq(tasks.conversationId, conversation.id), eq(tasks.id, id));
  if (task) return task;

  throw new ToolError(noSuchTask(name, await nearMatches(tx, conversation.id, id), instead));
}

/** A task of the same step has no id that the model could know, so an open task may be named by its title. */
async function awaitedTask(change: Change, name: string): Promise<TaskRow> {
  const titled = eq(tasks.title, oneLine(name, TITLE_CHARACTERS));
  const task =
    (await findTask(change.tx, eq(tasks.conversationId, change.conversation.id), whileOpen, titled)) ??
    (await namedTask(change, name, INSTEAD.after));

  if (task.state === "failed" || task.state === "cancelled") {
    throw new ToolError(
      `Nothing was started: ${nameOf(task)} is ${task.state}, so waiting for it would never end.`,
    );
  }
  return task;
}
