import type { Spending, Task, TaskResult, TaskSummary } from "@retinue/runtime";
import type { Edge } from "@retinue/server";
import { counted, dayOf, oneLine } from "../terminal/text.ts";

const WAITING = {
  answer: "waiting for your answer",
  approval: "waiting for your approval",
  tasks: "waiting for other tasks",
  provider: "waiting for its model",
} as const;

const compact = new Intl.NumberFormat("en", { notation: "compact" });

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

export function factReport(edge: Edge): string {
  const history = [
    ...edge.supersedes.map(({ id, text }) => `  It replaced [${id}] ${text}`),
    `  ${dayOf(edge.recordedAt)}: learned, as true from ${dayOf(edge.validFrom)}`,
    ...edge.retirements.map(({ recordedAt, successor, why }) => {
      const fate = successor ? `replaced by [${successor.id}] ${successor.text}` : "withdrawn";
      return `  ${dayOf(recordedAt)}: ${fate}${why ? ` (${why})` : ""}`;
    }),
  ];
  const sources = edge.sources.map(
    ({ at, speaker, origin, text }) =>
      `  ${dayOf(at)}, ${speaker ?? origin}:\n${text.replace(/^/gm, "    ")}`,
  );

  return sections([
    `[${edge.id}] ${edge.text}`,
    edge.why && `Why: ${edge.why}`,
    sources.length > 0 ? ["It came from:", ...sources].join("\n") : "It cites no words that you can read.",
    ["History:", ...history].join("\n"),
  ]);
}

/** Tokens stand in for a price that is unknown, so that it never reads as free. */
export function spendingInBrief({ calls, unpricedCalls, cost, inputTokens, outputTokens }: Spending): string {
  const tokens = `${compact.format(inputTokens + outputTokens)} tokens`;

  if (unpricedCalls === 0) return dollars(cost);
  return unpricedCalls === calls || cost === 0 ? tokens : `over ${dollars(cost)}, ${tokens}`;
}

export function spendingInFull(spending: Spending): string {
  const { calls, unpricedCalls, cost, inputTokens, cacheReadTokens, outputTokens } = spending;
  if (calls === 0) return "no model calls";

  const cached = cacheReadTokens > 0 ? ` (${compact.format(cacheReadTokens)} cached)` : "";
  const tokens = `${compact.format(inputTokens)} tokens in${cached}, ${compact.format(outputTokens)} out`;
  const used = `${counted(calls, "call")}, ${tokens}`;

  if (unpricedCalls === 0) return `${dollars(cost)} for ${used}`;
  if (unpricedCalls === calls) return `${used}; the price is unknown`;
  return `${used}; ${dollars(cost)}, plus ${counted(unpricedCalls, "call")} of unknown price`;
}

function dollars(amount: number): string {
  if (amount > 0 && amount < 0.001) return "<$0.001";
  return `$${amount.toFixed(amount > 0 && amount < 0.1 ? 3 : 2)}`;
}

function sections(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
