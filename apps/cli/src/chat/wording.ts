import type { Spending, Task, TaskResult, TaskSummary } from "@retinue/runtime";
import { spendingInFull } from "../budgets/wording.ts";
import { oneLine } from "../terminal/text.ts";

const WAITING = {
  answer: "waiting for your answer",
  approval: "waiting for your approval",
  tasks: "waiting for other tasks",
  provider: "waiting for its model",
  budget: "waiting for budget",
} as const;

export function taskLine(task: TaskSummary): string {
  const state = task.state === "waiting" && task.waitingFor ? WAITING[task.waitingFor] : task.state;
  return `${task.id} ${oneLine(task.title)}: ${state}`;
}

export function taskNews(task: TaskSummary): string {
  return task.state === "done" ? `${taskLine(task)}. Read it with /task ${task.id}` : taskLine(task);
}

export function question(taskId: string, text: string): string {
  return `${taskId} asks: ${text}\nAnswer with /to ${taskId} TEXT, or tell your agent.`;
}

/** `locate` turns a path in the person's space into one that they can open. */
export function taskReport(
  task: Task,
  results: readonly TaskResult[],
  spending: Spending,
  locate: (path: string) => string,
): string {
  return sections([
    taskLine(task),
    task.reason,
    task.approval && "See the exact call with /approvals",
    task.question && question(task.id, task.question),
    results.length === 0 && "It has no result yet.",
    ...results.map(({ id, text }) => (results.length > 1 ? `Result ${id}:\n${text}` : text)),
    task.progress && `Its notes:\n${task.progress}`,
    task.files.length > 0 && ["Files:", ...task.files.map((path) => `  ${locate(path)}`)].join("\n"),
    task.files.length > 0 && `See what it changed with /changes ${task.id}`,
    `Cost: ${spendingInFull(spending)}`,
  ]);
}

function sections(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

export function holdNews(held: boolean): string {
  return held
    ? "Your tasks are paused until you /resume them. Your agent still answers."
    : "Your tasks go on.";
}
