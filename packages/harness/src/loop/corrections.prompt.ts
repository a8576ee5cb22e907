import { element } from "../window/elements.prompt.ts";

export type Flaw = keyof typeof CORRECTIONS;

/** What a model is told after a reply that can't be used. Each key also names the flaw to a person. */
export const CORRECTIONS = {
  "a reply that was cut off for its length": element(
    "notice",
    "Your reply reached the length limit and was cut off, so any tool calls in it did not run. Try again with " +
      "less in one reply: be briefer, or do the work in smaller pieces.",
  ),
  "an unfinished reply": element("notice", "Please go on from where you stopped."),
  "an empty reply": element(
    "notice",
    "Your reply was empty, and someone is waiting for it. Answer in words, or call a tool if there is more to do.",
  ),
} as const;

export const ARGUMENTS_ERASED =
  "Not completed: the person has erased something that was in this call. If it is still needed, make it again without that.";

export const OUTCOME_UNKNOWN =
  "Outcome unknown: the system was interrupted while this call was running, so it may or may not have taken " +
  "effect. Check before you try it again.";

export const CANCELLED_WHILE_RUNNING =
  "Cancelled while it was running. It may have taken effect in part, so check before you rely on it.";

export const CANCELLED = "Cancelled. This call has no result.";

export const AFTER_BARRED =
  "Not run, because a call before it was not allowed to. Make it again if it is still right.";

export const REPEATED_FAILURE =
  "This very call has failed before, and will fail again. Change it, take another way, or say what stops you.";

export function noSuchTool(name: string, known: readonly string[]): string {
  return `You have no tool called ${JSON.stringify(name)}. Your tools are: ${known.join(", ")}.`;
}
