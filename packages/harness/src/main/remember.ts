import { MemoryError } from "@retinue/memory";
import { ToolError } from "@retinue/tools/internal";
import { z } from "zod";
import { sourceOf } from "../likeness.ts";
import { type Action, defineAction } from "../loop/action.ts";
import type { Lease } from "../session/lease.ts";
import { MAIN_TOOLS } from "./main.prompt.ts";
import { memoryPolicy } from "./remember.prompt.ts";

const input = z.object({
  text: z.string().trim().min(1).describe("One sentence that stands on its own, with names in full"),
  standing: z.boolean().optional().describe("True for a rule to keep from now on"),
  why: z.string().optional().describe("Only a reason that the person gave"),
  supersedes: z
    .array(z.string())
    .optional()
    .describe("Usually left out. Ids of known facts that this corrects."),
});

/**
 * The runtime, not the model, says where a fact comes from: the message or report of this turn that is most like
 * it. So what a report dictates is put down to the report, and memory refuses to make a rule of it.
 */
export function rememberAction(lease: Lease): Action {
  return defineAction({
    name: "remember",
    description: MAIN_TOOLS.remember + memoryPolicy(lease.conversation),
    input,

    run: (fact) => async (writer) => {
      const source = sourceOf(fact.text, lease.window.turn);

      try {
        const id = await lease.conversation.memory.remember(writer.tx, {
          ...fact,
          sources: source ? [source.passage] : [],
        });
        return { text: `Remembered as [${id}].`, outcome: "answered", shown: [{ id, clarity: "full" }] };
      } catch (error) {
        throw error instanceof MemoryError ? new ToolError(`Not remembered. ${error.message}`) : error;
      }
    },
  });
}
