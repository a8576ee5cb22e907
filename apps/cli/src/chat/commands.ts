import type { Task } from "@retinue/runtime";
import type { View } from "@retinue/runtime/internal";
import { ApiError, type Client } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { sourceReport } from "../memory/wording.ts";
import { APPROVAL_COMMANDS } from "./approvals.ts";
import { BUDGET_COMMANDS } from "./budgets.ts";
import { type Command, type Commands, type Controls, firstWord } from "./command.ts";
import { FILE_COMMANDS } from "./files.ts";
import { taskLine, taskReport } from "./wording.ts";

const RECENT_TASKS = 15;

const RESULTS_SHOWN = 10;

const COMMANDS: Commands = {
  tasks: { does: "list open and recent tasks", run: ({ link }) => taskList(link()) },
  task: {
    takes: "ID",
    does: "read a task's result, notes, files and cost",
    async run({ link, locate }, id) {
      const { items } = await link().results(id, { latest: true, limit: RESULTS_SHOWN });
      return taskReport(await link().task(id), items, await link().budgets.usage({ task: id }), locate);
    },
  },
  to: {
    takes: "ID TEXT",
    does: "answer or follow up a task directly",
    run: ({ sendToTask }, id, text) => sendToTask(id, text).then(() => `Sent to ${id}.`),
  },
  cancel: { takes: "ID", does: "cancel a task", run: ({ link }, id) => cancel(link(), id) },
  stop: {
    does: "stop your agent's reply; tasks carry on",
    run: ({ stop }) => stop().then(() => "Stopped. Tasks carry on."),
  },
  pause: { does: "pause all your tasks; your agent still answers", run: ({ link }) => hold(link(), true) },
  resume: { does: "let your tasks go on", run: ({ link }) => hold(link(), false) },
  ...FILE_COMMANDS,
  ...APPROVAL_COMMANDS,
  memory: {
    takes: "[CUE]",
    does: "see what comes to your agent's mind",
    run: async ({ link }, cue) => shown(await link().view({ cue }), "Nothing comes to mind yet."),
  },
  recall: {
    takes: "QUERY",
    does: "search facts and everything that was said",
    run: async ({ link }, query) => shown(await link().recall(query), "Nothing was found."),
  },
  why: {
    takes: "FACT-ID",
    does: "see a fact's source words and history",
    run: async ({ link }, id) => sourceReport(await link().edge(id.replace(/^\[|\]$/g, ""))),
  },
  sleep: { does: "turn the conversation into memory now", run: sleep },
  ...BUDGET_COMMANDS,
  wait: {
    does: "wait until replies and tasks have settled",
    run: ({ settled }) => settled().then(() => "Nothing is running."),
  },
  help: { does: "show this list", run: help },
  quit: { does: "leave; so does Ctrl-D", run: ({ leave }) => leave() },
};

/** A path such as /etc/hosts is a message. */
export function isCommand(entry: string): boolean {
  return /^\/[a-z]*(\s|$)/i.test(entry);
}

export async function runCommand(entry: string, controls: Controls): Promise<void> {
  const [word, rest] = firstWord(entry.slice(1));
  const name = word.toLowerCase() || "help";
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) {
    throw new CommandError(`There is no /${name}. See /help, or start with a space to send it as a message.`);
  }

  const wanted = command.takes?.split(" ") ?? [];
  const values = (wanted.length > 1 ? firstWord(rest) : [rest]).filter(Boolean);
  const required = wanted.filter((argument) => !argument.startsWith("["));
  if (values.length < required.length || values.length > wanted.length) {
    throw new CommandError(`Write it as ${usageOf(name, command)}`);
  }

  const answer = await command.run(controls, ...values);
  if (typeof answer === "string") controls.say(answer);
}

/** Oldest first, and each once. */
function inOrder(tasks: readonly Task[]): Task[] {
  const distinct = new Map(tasks.map((task) => [task.id, task]));
  return [...distinct.values()].sort((a, b) => a.createdAt.localeCompare(b.createdAt));
}

async function taskList(client: Client): Promise<string> {
  const open = await client.openTasks();
  const recent = await client.tasks({ latest: true, limit: RECENT_TASKS });
  if (recent.items.length === 0) return "No tasks yet. Ask your agent for some work, and it starts one.";

  const lines = inOrder([...open, ...recent.items]).map(taskLine);
  return [
    ...lines,
    ...(recent.next ? ["Older ones that have ended are left out; /recall finds them."] : []),
  ].join("\n");
}

async function cancel(client: Client, id: string): Promise<string | undefined> {
  const before = await client.task(id);
  const after = await client.cancel(id);

  const wasCancelledNow = after.state === "cancelled" && before.state !== "cancelled";
  return wasCancelledNow ? undefined : `It had already ended. ${taskLine(after)}`;
}

/** A change is told by its event. */
async function hold(client: Client, held: boolean): Promise<string | undefined> {
  if ((await client.activity()).held === held) return `Your tasks are ${held ? "already" : "not"} paused.`;

  await client.hold(held);
  return undefined;
}

async function sleep({ link, say }: Controls): Promise<string> {
  say("Your agent is going over the conversation…");

  try {
    await link().sleep();
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== undefined) throw error;
    throw new CommandError("No answer came. If the sleep finishes, a notice will say so.");
  }
  return "Memory is up to date. See it with /memory.";
}

function shown({ text, items }: View, otherwise: string): string {
  return items.length > 0 ? text : otherwise;
}

function help(): string {
  const lines = Object.entries(COMMANDS).map(
    ([name, command]) => `  ${usageOf(name, command).padEnd(22)}${command.does}`,
  );
  return ["Write at any time, even while your agent is answering. Commands:", ...lines].join("\n");
}

function usageOf(name: string, { takes }: Command): string {
  return takes ? `/${name} ${takes}` : `/${name}`;
}
