import { eq, inArray, ne } from "drizzle-orm";
import type { Role } from "../loop/role.ts";
import { ruleOn } from "../permissions/gate.ts";
import { tasks } from "../schema.ts";
import type { Lease } from "../session/lease.ts";
import { failTask, finish } from "../tasks/endings.ts";
import { move } from "../tasks/states.ts";
import { workerActions } from "./actions.ts";
import { workerOpening } from "./opening.ts";
import { keepNotes } from "./progress.ts";
import { workerPrompt } from "./worker.prompt.ts";
import { Workshop } from "./workshop.ts";

const LONGEST_INPUT_TOKENS = 12_000;

/** The session that does one task. Its hooks keep the task's state in step with its log. */
export function workerRole(lease: Lease): Role {
  const { conversation, sessionId: id } = lease;
  const { models, settings } = conversation.parts;
  const workshop = new Workshop(lease);

  return {
    models: models.worker,
    system: workerPrompt(conversation),
    actions: workerActions(lease, workshop),
    window: { tokens: settings.workerWindow, setting: "RETINUE_WORKER_WINDOW" },
    longestInput: { tokens: LONGEST_INPUT_TOKENS, shown: LONGEST_INPUT_TOKENS },
    mostSteps: settings.workerSteps,

    opening: (caps, tail) => workerOpening(lease, workshop.files, caps, tail),
    maySayNothing: () => false,
    ruleOn: (action, open) => ruleOn(lease, action, open),
    prepare: () => workshop.files.recover(),
    rest: () => workshop.rest(),

    async onOpened(writer, { notes }) {
      if (notes) await keepNotes(writer, id, { handover: notes });
    },

    async onInput(writer) {
      await move(writer, id, { state: "running" }, ne(tasks.state, "running"));
    },

    async onReply(writer, { text }, { isLast }) {
      if (isLast) await finish(writer, id, text.trim());
    },

    async onParked(writer, reason) {
      const waiting = { state: "waiting", waitingFor: "provider", reason } as const;
      await move(writer, id, waiting, inArray(tasks.state, ["queued", "running"]));
    },

    async onResumed(writer) {
      await move(writer, id, { state: "running" }, eq(tasks.waitingFor, "provider"));
    },

    onFailed: (writer, reason) => failTask(writer, id, reason),
  };
}
