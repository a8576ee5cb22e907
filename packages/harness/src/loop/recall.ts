import { z } from "zod";
import type { Conversation } from "../conversation/conversation.ts";
import { shownIn } from "../window/shown.ts";
import { type Action, defineAction } from "./action.ts";

const MOST_TOKENS = 2000;

const input = z.object({
  query: z.string().min(1).describe("The names and words to look for"),
  lead: z.string().optional().describe("A name or a fact's id to look around"),
});

interface Recall {
  readonly description: string;
  /** Looks somewhere else too, within `budget` tokens. Resolves to "" if it finds nothing. */
  alsoSearch?(query: string, budget: number): Promise<string>;
}

export function recallAction({ memory }: Conversation, { description, alsoSearch }: Recall): Action {
  return defineAction({
    name: "recall",
    description,
    input,

    async run({ query, lead }, most) {
      const budget = Math.min(most, MOST_TOKENS);
      const found = (await alsoSearch?.(query, Math.floor(budget / 2))) ?? "";
      const view = await memory.recall({ query, lead, budget: found ? Math.floor(budget / 2) - 1 : budget });

      const text =
        [view.text, found].filter(Boolean).join("\n\n") || "Nothing was found. Other words may find it.";
      return () => ({ text, outcome: "answered", shown: shownIn(view) });
    },
  });
}
