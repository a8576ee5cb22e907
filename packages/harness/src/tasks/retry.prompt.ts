import { oneLine } from "../excerpt.ts";
import type { TaskRow } from "./task.ts";

/** For a task that has failed or was cancelled. It overrides an earlier notice to wait for a follow-up. */
export function retried({ state, reason }: TaskRow): string {
  const fate = state === "failed" ? `It had failed: ${oneLine(reason ?? "", 300)}` : "It had been cancelled.";

  return (
    `The person has had this task started again, with no new instructions. ${fate}\n` +
    "Go on now from where you were, by the brief and any follow-ups. Don't redo what is done. Time has passed, and " +
    "a call that was cut short may have taken effect, so check before you repeat one. If your own steps led to a " +
    "failure, take another way. What was refused stays refused. If other work that this builds on is missing, " +
    "ask instead of guessing."
  );
}
