import { start } from "../excerpt.ts";
import type { tasks } from "../schema.ts";
import type { TaskReport } from "../session/input.ts";

export type TaskState = "queued" | "running" | "waiting" | "done" | "failed" | "cancelled";
export type WaitingFor = "answer" | "approval" | "tasks" | "provider" | "budget";

const OPEN_STATES: readonly TaskState[] = ["queued", "running", "waiting"];

/** A worker, as people see it. */
export interface TaskSummary {
  readonly id: string;
  readonly title: string;
  /** The id of the service agent whose task it is. Missing for the person's own agent. */
  readonly agent?: string | undefined;
  readonly state: TaskState;
  readonly waitingFor?: WaitingFor | undefined;
  /** Why it waits or has failed. */
  readonly reason?: string | undefined;
  readonly question?: string | undefined;
  /** The id of the approval that it waits for. */
  readonly approval?: string | undefined;
  /** The id of the message that asked for it. */
  readonly request?: string | undefined;
  readonly createdAt: string;
  readonly updatedAt: string;
}

export interface Task extends TaskSummary {
  /** The worker's latest result, whole. It stays while a follow-up is being worked on. */
  readonly result?: string | undefined;
  /** The worker's own notes: what is done and decided, what is open, and what comes next. */
  readonly progress?: string | undefined;
  /** The latest files that it has written. */
  readonly files: readonly string[];
  /** The name of the channel or the guest that it is for, if it is not the reader's own. */
  readonly channel?: string | undefined;
  readonly guest?: string | undefined;
}

export type TaskRow = typeof tasks.$inferSelect;

const REPORT_CHARACTERS = 1200;

export function taskRef(id: string): string {
  return `task:${id}`;
}

export function isOpen({ state }: TaskRow): boolean {
  return OPEN_STATES.includes(state);
}

/** How a notice names a task. */
export function nameOf({ id, title }: Pick<TaskRow, "id" | "title">): string {
  return `${id} ("${title}")`;
}

/** All that the main session, or another task, is given of a result. */
export function reportOf({ id, title, result, files }: TaskRow): TaskReport {
  return { task: id, title, text: start(result ?? "", REPORT_CHARACTERS), files };
}

export function summaryOf(
  row: Pick<TaskRow, Exclude<keyof TaskSummary, "agent"> | "serviceAgentId">,
): TaskSummary {
  return {
    id: row.id,
    title: row.title,
    agent: row.serviceAgentId ?? undefined,
    state: row.state,
    waitingFor: row.waitingFor ?? undefined,
    reason: row.reason ?? undefined,
    question: row.question ?? undefined,
    approval: row.approval ?? undefined,
    request: row.request ?? undefined,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export function taskOf(row: TaskRow): Task {
  const progress = [row.progress, row.handover].filter(Boolean).join("\n\n") || undefined;
  return { ...summaryOf(row), result: row.result ?? undefined, progress, files: row.files };
}
