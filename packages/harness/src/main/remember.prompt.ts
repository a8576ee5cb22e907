import type { Party } from "../parts.ts";

/** What the description of `remember` gains from the agent's own settings. */
export function memoryPolicy({ memory }: Party["agent"]): string {
  if (!memory.enabled)
    return " Your memory is switched off, so this will fail: say so if you are asked to remember.";

  return memory.instructions && ` Your instructions on what to record: ${memory.instructions}`;
}
