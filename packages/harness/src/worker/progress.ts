import { estimateTokens } from "@retinue/models";
import { ToolError } from "@retinue/tools/internal";
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Change } from "../conversation/change.ts";
import { type Action, answered, defineAction } from "../loop/action.ts";
import { tasks } from "../schema.ts";
import { showTask } from "../tasks/states.ts";
import type { TaskRow } from "../tasks/task.ts";
import type { Caps } from "../window/caps.ts";
import { PROGRESS_KEPT, progressTooLong, WORKER_TOOLS } from "./worker.prompt.ts";

const MOST_TOKENS = 1500;

const HEADINGS = {
  done: "Done",
  decisions: "Decisions",
  questions: "Open questions",
  next: "Next step",
} as const;

const input = z.object({
  done: z.string(),
  decisions: z.string().optional().describe("Each with its reason"),
  questions: z.string().optional(),
  next: z.string(),
});

/** Notes are refused above this size rather than cut later, so that every window can open with them word for word. */
export function mostProgressTokens(caps: Caps): number {
  return Math.min(Math.floor(caps.opening * 0.18), MOST_TOKENS);
}

export function progressAction(taskId: string): Action {
  return defineAction({
    name: "progress",
    description: WORKER_TOOLS.progress,
    input,

    run(notes, _budget, caps) {
      const parts = Object.entries(HEADINGS).map(([part, heading]) => [
        heading,
        notes[part as keyof typeof HEADINGS]?.trim(),
      ]);
      const progress = parts.flatMap(([heading, text]) => (text ? `${heading}: ${text}` : [])).join("\n");

      const share = mostProgressTokens(caps) / estimateTokens(progress);
      if (share < 1) throw new ToolError(progressTooLong(Math.floor(progress.length * share)));

      return async (writer) => {
        await keepNotes(writer, taskId, { progress, handover: null });
        return answered(PROGRESS_KEPT);
      };
    },
  });
}

/** Puts a worker's notes on its task, where the person sees them. */
export async function keepNotes(
  change: Change,
  taskId: string,
  notes: Partial<Pick<TaskRow, "progress" | "handover">>,
): Promise<void> {
  const [row] = await change.tx
    .update(tasks)
    .set({ ...notes, updatedAt: change.now })
    .where(eq(tasks.id, taskId))
    .returning();

  if (row) showTask(change, row);
}
