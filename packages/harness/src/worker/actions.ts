import type { Tool } from "@retinue/tools";
import { z } from "zod";
import { type Action, answered, defineAction, failed } from "../loop/action.ts";
import { workerNoteAction } from "../loop/notes.ts";
import { recallAction } from "../loop/recall.ts";
import type { Lease } from "../session/lease.ts";
import { askPerson } from "../tasks/endings.ts";
import { recordFiles } from "../tasks/files.ts";
import { searchEarlierWindows } from "./earlier-windows.ts";
import { ASKED, NOT_ASKED, WORKER_TOOLS } from "./worker.prompt.ts";

const askInput = z.object({ question: z.string().trim().min(1) });

export function workerActions(lease: Lease): Action[] {
  return [
    ...lease.conversation.parts.tools.map((tool) => toolAction(lease, tool)),

    defineAction({
      name: "ask",
      description: WORKER_TOOLS.ask,
      input: askInput,
      run:
        ({ question }) =>
        async (writer) => {
          const asking = await askPerson(writer, lease.sessionId, question);
          return asking === "asked" ? { text: ASKED, outcome: "waiting" } : failed(NOT_ASKED[asking]);
        },
    }),

    recallAction(lease.conversation, {
      description: WORKER_TOOLS.recall,
      alsoSearch: (query, budget) => searchEarlierWindows(lease, query, budget),
    }),

    workerNoteAction(lease),
  ];
}

function toolAction({ conversation, sessionId, signal }: Lease, tool: Tool): Action {
  const { name, description, input, effect } = tool;

  return defineAction({
    name,
    description,
    input,
    effect,

    async run(given, budget) {
      const { text, wrote } = await tool.run(given, { space: conversation.space, budget, signal });

      return async (writer) => {
        if (wrote) await recordFiles(writer, sessionId, wrote);
        return answered(text);
      };
    },
  });
}
