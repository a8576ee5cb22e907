import { estimateTokens } from "@retinue/models";
import { headWithin } from "@retinue/models/internal";
import { modelsOf } from "../calling/choice.ts";
import { say, tell } from "../conversation/messages.ts";
import { conversationRef, LONGEST_REMARK_TOKENS, recordSaying } from "../conversation/passages.ts";
import { recallAction } from "../loop/recall.ts";
import type { Role } from "../loop/role.ts";
import { mainNoteAction } from "../notes/action.ts";
import type { Lease } from "../session/lease.ts";
import type { Opening } from "../session/log.ts";
import { pausedSince } from "../session/pause.ts";
import { hastenSleep } from "../sleep/schedule.ts";
import type { Caps } from "../window/caps.ts";
import { element, sharedSpaces } from "../window/elements.prompt.ts";
import { shownIn } from "../window/shown.ts";
import { FILLING } from "../window/size.ts";
import { isPersons, type Turn } from "../window/turn.ts";
import type { Window } from "../window/window.ts";
import { LiveDraft } from "./draft.ts";
import { EARLIER_CONVERSATION, MAIN_TOOLS, mainPrompt, TASKS_PAUSED } from "./main.prompt.ts";
import { rememberAction } from "./remember.ts";
import { taskActions, taskList } from "./task-actions.ts";

const MOST_STEPS = 20;
const PASTE_SHOWN_TOKENS = 300;
const MOST_OPENING_TOKENS = 3500;

/** What the elements and the closing notice of an opening take. */
const OPENING_FRAME_TOKENS = 70;

/** The session that receives, remembers and dispatches. Its actions are this closed list: it can't work. */
export function mainRole(lease: Lease): Role {
  const { conversation } = lease;
  const { settings, office } = conversation.parts;
  const draft = new LiveDraft(conversation);

  return {
    get models() {
      return modelsOf(conversation, "main");
    },
    system: mainPrompt(conversation),
    followsSystem: true,
    actions: [
      ...taskActions(lease),
      recallAction(conversation, { description: MAIN_TOOLS.recall }),
      rememberAction(lease),
      mainNoteAction(lease),
      ...office.actions(lease),
    ],
    window: { tokens: settings.mainWindow, setting: "RETINUE_MAIN_WINDOW" },
    longestInput: { tokens: LONGEST_REMARK_TOKENS, shown: PASTE_SHOWN_TOKENS },
    mostSteps: MOST_STEPS,
    draft,

    opening: (caps) => opening(lease, caps),

    maySayNothing: () => maySayNothing(lease.window.turn),

    async onReply(writer, { text, usage }, caps) {
      if (text.trim() === "") draft.discard();
      else {
        const passage = await recordSaying(writer, { by: "agent", text });
        const { heard, thread } = lease.window.turn;
        const answers = heard.map((one) => one.passage);
        const stretch = { windowStart: lease.windowStart, windowEnd: lease.windowEnd };
        await say(writer, { id: draft.finish(), text, passage, answers, thread, ...stretch });
      }

      const tokens = Math.max(lease.window.tokens, usage.inputTokens) + estimateTokens(text);
      if (isFilling(lease.window, tokens, caps)) await hastenSleep(writer);
    },

    onLastReply: (writer, text) => office.onLastWords(writer, lease, text),

    onFull: hastenSleep,

    onFailed(writer, reason) {
      const name = conversation.agent.service?.name ?? "Your agent";
      const { thread } = lease.window.turn;
      return tell(writer, `${name} could not finish its reply. ${reason} Write again to go on.`, { thread });
    },

    async onReleased(change, rest) {
      if (rest === "idle") await office.onRunEnded(change, lease);
    },
  };
}

/** Whoever has written must get some answer. A report shows on its task anyway, but a thread waits to hear of it. */
function maySayNothing({ heard, handOffs, thread, steps }: Turn): boolean {
  if (thread !== undefined && steps === 0 && heard.some(({ task }) => task)) return false;

  return handOffs > 0 || !heard.some((one) => isPersons(one) || one.isRequest);
}

/** A small window may open nearly full. It still has to gather something new before it is worth a sleep. */
function isFilling(window: Window, tokens: number, caps: Caps): boolean {
  return tokens >= caps.window * FILLING && tokens - window.openingTokens >= caps.room * 0.2;
}

/** The uncued view, the last summary, the tasks and the agenda. It needs no model, so a window can always roll over. */
async function opening({ conversation, window }: Lease, caps: Caps): Promise<Opening> {
  const { memory, person } = conversation;
  const { db } = conversation.parts.store;
  const pause = (await pausedSince(db, person.id)) ? element("notice", TASKS_PAUSED) : "";
  const room = Math.min(caps.opening, MOST_OPENING_TOKENS) - OPENING_FRAME_TOKENS - estimateTokens(pause);

  const lastSummary = (await memory.lastSummary(conversationRef(conversation))) ?? "";
  const summary = headWithin(lastSummary, Math.floor(room * 0.25));
  const spaces = sharedSpaces(await conversation.spaces(), Math.floor(room * 0.1));
  const agenda = await conversation.parts.office.agenda(conversation, Math.floor(room * 0.2));
  const tasks = await taskList(
    conversation,
    Math.floor(room * 0.25) - Math.floor(estimateTokens(agenda) / 2),
  );
  const view = await memory.view({
    budget: Math.floor(room * 0.5) - Math.ceil(estimateTokens(agenda) / 2) - estimateTokens(spaces),
  });

  const parts = [
    summary && element("summary", summary),
    view.text && element("memory", view.text),
    spaces,
    tasks && element("tasks", tasks),
    agenda && element("agenda", agenda),
    pause,
    window.opened && EARLIER_CONVERSATION,
  ];
  return { text: parts.filter(Boolean).join("\n"), shown: shownIn(view) };
}
