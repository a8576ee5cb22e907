import type { SleepRequest } from "@retinue/memory";
import { ask } from "@retinue/models";
import { change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { conversationRef } from "../conversation/passages.ts";
import { recordUsage } from "../usage.ts";
import { capacityOf } from "../window/size.ts";

export type Consolidation =
  | { readonly kind: "caught-up"; readonly edges: number }
  /** `isFree` if no model answered, so that trying again costs nothing. */
  | { readonly kind: "failed"; readonly reason: string; readonly isFree: boolean };

const LEAST_BUDGET = 2000;

/** A stretch much longer than this would need more operations than one reply can be trusted with. */
const MOST_BUDGET = 32_000;

class NoAnswer extends Error {
  readonly kind: "too-long" | "unavailable" | "refused";

  constructor(kind: NoAnswer["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Sleeps on all of a conversation that is new, a stretch at a time. Each stretch commits whole or not at all. */
export async function consolidate(conversation: Conversation, signal: AbortSignal): Promise<Consolidation> {
  const models = conversation.parts.models.sleep;
  if (models.length === 0) return { kind: "failed", reason: "No model is chosen yet.", isFree: true };

  const { prompt, output } = await capacityOf(models);
  let budget = Math.min(prompt, MOST_BUDGET);
  let edges = 0;

  for (;;) {
    try {
      const outcome = await conversation.memory.sleep({
        conversation: conversationRef(conversation),
        timezone: conversation.person.timezone,
        budget,
        ask: (question) => answer(conversation, question, output, signal),
      });

      if (outcome.kind === "unusable") return { kind: "failed", reason: outcome.reason, isFree: false };
      if (outcome.kind === "applied") edges += outcome.edges;
      if (outcome.kind === "nothing-new" || (outcome.kind === "applied" && !outcome.more)) {
        return { kind: "caught-up", edges };
      }
    } catch (error) {
      if (!(error instanceof NoAnswer)) throw error;

      budget = Math.floor(budget / 2);
      if (error.kind !== "too-long" || budget < LEAST_BUDGET) {
        return { kind: "failed", reason: error.message, isFree: error.kind === "unavailable" };
      }
    }
  }
}

async function answer(
  conversation: Conversation,
  { system, prompt, schema }: Parameters<SleepRequest["ask"]>[0],
  maxOutputTokens: number,
  signal: AbortSignal,
): Promise<string> {
  const { models, settings } = conversation.parts;
  const outcome = await ask(
    models.sleep,
    {
      system,
      tools: [],
      messages: [{ role: "user", text: prompt }],
      maxOutputTokens,
      output: { name: "sleep", schema },
    },
    { signal, patienceMs: settings.patienceMs, retryDelayMs: settings.retryDelayMs },
  );

  if (outcome.kind === "unavailable") throw new NoAnswer("unavailable", outcome.message);
  if (outcome.kind === "rejected") throw new NoAnswer("refused", outcome.message);
  if (outcome.kind !== "replied") throw new NoAnswer("too-long", "The model refused the prompt as too long.");

  const { reply } = outcome;
  await change(conversation, (change) => recordUsage(change, conversation.id, "sleep", reply));

  if (reply.ending === "refused") throw new NoAnswer("refused", `${reply.model} declined to answer.`);
  if (reply.ending !== "complete")
    throw new NoAnswer("too-long", "The model's answer was cut off for its length.");
  return reply.text;
}
