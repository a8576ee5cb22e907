import { oneLine } from "../excerpt.ts";

const MOST_NAMED = 5;

export const COLLEAGUES_TASK = "a colleague's task";

export function overlap(task: string, other: string, paths: readonly string[]): string {
  return (
    `Task ${task} has changed ${named(paths)}, which ${other} has also worked on. ` +
    "If the two could be at odds, say so when you next report on either."
  );
}

export function undoneForMain(task: string, paths: readonly string[]): string {
  return `The person has undone what task ${task} did to ${named(paths)}.`;
}

export function undoneForWorker(paths: readonly string[]): string {
  return `The person has undone your changes to ${named(paths)}. Don't make them again unless you are asked to.`;
}

function named(paths: readonly string[]): string {
  const others = paths.length - MOST_NAMED;
  const first = paths.slice(0, MOST_NAMED).map((path) => oneLine(path, 120));

  return first.join(", ") + (others > 0 ? ` and ${others} more files` : "");
}
