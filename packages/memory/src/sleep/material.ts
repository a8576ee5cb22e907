import { datesIn } from "../day.ts";
import type { Lens } from "../lens.ts";
import { checkedBudget, clipped, costOf, quoted } from "../page.ts";
import { isChannel } from "../records/refs.ts";
import type { Summary } from "../records/summaries.ts";
import { ANSWER_SCHEMA } from "./answer.ts";
import { type Background, backgroundOf } from "./background.ts";
import { SleepBudgetError, type SleepRequest } from "./request.ts";
import {
  CLOSING,
  IN_CHANNEL,
  NEW_PASSAGES,
  OWN_INSTRUCTIONS,
  PREVIOUS_SUMMARY,
  SHARED,
  SLEEP_PROMPT,
} from "./sleep.prompt.ts";
import { type Stretch, stretchOf, type Unread } from "./stretch.ts";

/** The instructions, the headings, the blank lines, and the schema, which providers put into the prompt. */
const FIXED_TOKENS = costOf(
  [SLEEP_PROMPT, JSON.stringify(ANSWER_SCHEMA), PREVIOUS_SUMMARY, NEW_PASSAGES, CLOSING].join("\n\n\n\n"),
);

const LEAST_ROOM = 400;

/** Shares of the room: the most that the summary may take, and what is kept for known nodes and edges. */
const FOR_SUMMARY = 0.3;
const FOR_BACKGROUND = 0.25;
const MOST_BACKGROUND = 4_000;

/** After this many unusable answers, the stretch is shortened, and whatever is sound in an answer is taken. */
export const PATIENCE = 2;

/** All that one sleep has read before it asks its model. */
export interface Material {
  readonly conversation: string;
  readonly previous: Summary | undefined;
  readonly stretch: Stretch;
  readonly background: Background;
  readonly system: string;
  readonly prompt: string;
}

export async function materialFor(
  lens: Lens,
  { conversation, budget, timezone, instructions = "" }: SleepRequest,
  previous: Summary | undefined,
  unread: readonly Unread[],
): Promise<Material> {
  const own = additionsFor(lens, instructions.trim());
  const fixed = FIXED_TOKENS + (own ? costOf(own) : 0);
  const room = checkedBudget("sleep", budget) - fixed;
  if (room < LEAST_ROOM) throw new SleepBudgetError(fixed + LEAST_ROOM);

  const summary = quoted(clipped(previous?.text ?? "", room * FOR_SUMMARY));
  const left = room - costOf(summary);

  // An answer is often unusable because it was cut off, and a shorter stretch needs a shorter answer.
  const shortened = 2 ** Math.max(0, (unread[0]?.failures ?? 0) + 1 - PATIENCE);
  const forPassages = left - Math.min(MOST_BACKGROUND, left * FOR_BACKGROUND);
  const stretch = stretchOf(
    unread,
    Math.min(forPassages, Math.max(LEAST_ROOM, forPassages / shortened)),
    datesIn(timezone),
  );

  const passages = stretch.blocks.join("\n");
  const background = await backgroundOf(lens, stretch, Math.min(MOST_BACKGROUND, left - costOf(passages)));
  const parts = [
    summary && `${PREVIOUS_SUMMARY}\n${summary}`,
    background.text,
    `${NEW_PASSAGES}\n${passages}`,
    CLOSING,
  ];

  const prompt = parts.filter(Boolean).join("\n\n");

  return { conversation, previous, stretch, background, system: SLEEP_PROMPT + own, prompt };
}

/** Instructions are never cut short, since what is cut could be what must not be recorded. */
function additionsFor({ viewer, shares }: Lens, instructions: string): string {
  const setting = isChannel(viewer.me) ? IN_CHANNEL : shares && SHARED;
  const additions = [setting, instructions && `${OWN_INSTRUCTIONS}\n${instructions}`];

  return additions.map((addition) => (addition ? `\n\n${addition}` : "")).join("");
}
