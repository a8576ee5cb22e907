import { ne } from "drizzle-orm";
import { modelsOf } from "../calling/choice.ts";
import type { Conversation } from "../conversation/conversation.ts";
import type { Role } from "../loop/role.ts";
import { ruleOn } from "../permissions/gate.ts";
import { tasks } from "../schema.ts";
import type { Lease } from "../session/lease.ts";
import { failTask, finish, waitFor } from "../tasks/endings.ts";
import { move, whileOpen, whileParked } from "../tasks/states.ts";
import { workerActions } from "./actions.ts";
import { workerOpening } from "./opening.ts";
import { keepNotes } from "./progress.ts";
import type { Slot } from "./slots.ts";
import { workerPrompt } from "./worker.prompt.ts";
import { Workshop } from "./workshop.ts";

const LONGEST_INPUT_TOKENS = 12_000;

/** The session that does one task. Its hooks keep the task's state in step with its log. */
export function workerRole(lease: Lease, slot: Slot): Role {
  const { conversation, sessionId: id } = lease;
  const { settings } = conversation.parts;
  const workshop = new Workshop(lease);
  let actions: Role["actions"] = [];

  return {
    get models() {
      return modelsOf(conversation, "worker");
    },
    system: workerPrompt(conversation),
    followsSystem: false,
    get actions() {
      return actions;
    },
    window: { tokens: settings.workerWindow, setting: "RETINUE_WORKER_WINDOW" },
    longestInput: { tokens: LONGEST_INPUT_TOKENS, shown: LONGEST_INPUT_TOKENS },
    mostSteps: settings.workerSteps,

    opening: (caps, tail) => workerOpening(lease, workshop.files, caps, tail),
    maySayNothing: () => false,
    givesWay: () => !workshop.isAtWork && slot.giveWay(),
    ruleOn: (action, open) => ruleOn(lease, action, open),
    rest: () => workshop.rest(),

    async prepare() {
      if (await isDemotedSince(conversation)) lease.interrupt("shutdown");
      await workshop.files.recover();
      actions = await workerActions(lease, workshop);
    },

    async onOpened(writer, { notes }) {
      if (notes) await keepNotes(writer, id, { handover: notes });
    },

    async onInput(writer) {
      await move(writer, id, { state: "running" }, ne(tasks.state, "running"));
    },

    onLastReply: (writer, text) => finish(writer, id, text),

    onParked: (writer, obstacle) => waitFor(writer, id, obstacle),

    async onResumed(writer) {
      await move(writer, id, { state: "running" }, whileParked);
    },

    onFailed: (writer, reason) => failTask(writer, id, reason),

    async onReleased(change, rest) {
      if (rest === "dismissed") await move(change, id, { state: "cancelled" }, whileOpen);
    },
  };
}

/** The conversation was read before the lease was taken, and a demotion between the two found no runner to stop. */
async function isDemotedSince({ parts, person, agent }: Conversation): Promise<boolean> {
  return person.administrator && !(await parts.directory.party(person.id, agent.id))?.person.administrator;
}
