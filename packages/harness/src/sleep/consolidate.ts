import type { SleepOutcome } from "@retinue/memory";
import { SleepBudgetError } from "@retinue/memory/internal";
import { modelsOf } from "../calling/choice.ts";
import { type Consulted, consult } from "../calling/consult.ts";
import type { Errand } from "../calling/metering.ts";
import { change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { isRemovedNow } from "../conversation/dismissal.ts";
import { tell } from "../conversation/messages.ts";
import { conversationRef } from "../conversation/passages.ts";
import { capacityOf } from "../window/size.ts";

export type Consolidation = { readonly kind: "caught-up"; readonly edges: number } | SleepFailure;

export interface SleepFailure {
  readonly kind: "failed";
  readonly reason: string;
  /** No model took the request, so trying again costs nothing. */
  readonly isFree: boolean;
}

type Occasion = Pick<Errand, "signal" | "trace">;

/** How much one model call is given to read. */
interface Portion {
  budget: number;
  mostPassages?: number | undefined;
}

/** A stretch much longer than this would need more operations than one reply can be trusted with. */
const MOST_BUDGET = 32_000;

/** A model that declines more passages than this in one sleep is itself the trouble. */
const MOST_SKIPPED = 3;

const SKIPPED =
  "The model declined to go over one message when consolidating memory. That message is kept and can be " +
  "recalled, but no facts were taken from it.";

export const PERSON_REMOVED: SleepFailure = failure("Its person has been removed.");

/** Sleeps on all of a conversation that is new, a stretch at a time. Each stretch commits whole or not at all. */
export async function consolidate(conversation: Conversation, occasion: Occasion): Promise<Consolidation> {
  const models = modelsOf(conversation, "sleep");
  if (models.length === 0) return failure("No model is chosen yet.", true);

  const fault = await conversation.vaultFault(conversation.parts.store.db);
  if (fault) return failure(fault, true);

  const { prompt, output } = await capacityOf(models);
  const budget = Math.min(prompt, MOST_BUDGET);

  try {
    return await catchUp(conversation, budget, output, occasion);
  } catch (error) {
    if (error instanceof SleepBudgetError) return tooLittleRoom(conversation, budget, error.least);
    throw error;
  }
}

/** Rejects once the budget, which is halved whenever a stretch proves too long, is less than memory needs. */
async function catchUp(
  conversation: Conversation,
  budget: number,
  maxOutputTokens: number,
  occasion: Occasion,
): Promise<Consolidation> {
  const portion: Portion = { budget };
  let edges = 0;
  let skipped = 0;

  while (true) {
    if (await isRemovedNow(conversation)) return PERSON_REMOVED;

    const { outcome, answer } = await sleepOnce(conversation, portion, maxOutputTokens, occasion);

    if (outcome.kind === "applied") edges += outcome.edges;
    if (outcome.kind === "nothing-new" || (outcome.kind === "applied" && !outcome.more)) {
      return { kind: "caught-up", edges };
    }

    if (outcome.kind === "unusable")
      return failure(
        `The model's answer was of no use: ${outcome.reason}. Try again, or set a stronger RETINUE_SLEEP_MODEL.`,
      );
    if (answer?.kind === "blocked") return failure(answer.obstacle.message, !answer.obstacle.wasCostly);
    if (answer?.kind === "rejected") return failure(answer.message);

    // What is left without an answer was too long, coming or going.
    if (outcome.kind === "unanswered") portion.budget = Math.floor(portion.budget / 2);
    if (outcome.kind !== "declined") continue;

    portion.mostPassages = outcome.passages > 1 ? Math.ceil(outcome.passages / 2) : undefined;
    if (outcome.passages > 1) continue;

    skipped += 1;
    if (skipped === 1) await change(conversation, (change) => tell(change, SKIPPED));
    if (skipped === MOST_SKIPPED) return failure("The model declines to read the conversation.");
  }
}

async function sleepOnce(
  conversation: Conversation,
  portion: Portion,
  maxOutputTokens: number,
  occasion: Occasion,
): Promise<{ outcome: SleepOutcome; answer: Consulted | undefined }> {
  let answer: Consulted | undefined;

  const outcome = await conversation.memory.sleep({
    ...portion,
    conversation: conversationRef(conversation),
    instructions: conversation.agent.memory.instructions,
    timezone: conversation.person.timezone,

    async ask({ system, prompt, schema }) {
      const messages = [{ role: "user", text: (await conversation.secrets.mask()).text(prompt) } as const];
      answer = await consult(conversation, {
        models: modelsOf(conversation, "sleep"),
        request: { system, tools: [], messages, maxOutputTokens, output: { name: "sleep", schema } },
        sessionId: conversation.id,
        purpose: "sleep",
        ...occasion,
      });

      if (answer.kind !== "replied") return undefined;
      if (answer.reply.ending === "refused") return { declined: true };
      return answer.reply.ending === "complete" ? answer.reply.text : undefined;
    },
  });
  return { outcome, answer };
}

/** If the whole budget was too small, no model was asked. Otherwise it was halved until it was. */
function tooLittleRoom({ agent }: Conversation, budget: number, least: number): SleepFailure {
  const isFree = budget < least;
  const cause = isFree
    ? `its prompt may take ${budget} tokens, and ${least} are needed`
    : "its context overflowed, or its answer was cut off";
  const otherwise = agent.memory.instructions ? ", or shorten the agent's memory instructions" : "";

  return failure(
    `The model has too little room for even a short stretch of conversation: ${cause}. ` +
      `Give it a larger context and output limit, or set another RETINUE_SLEEP_MODEL${otherwise}.`,
    isFree,
  );
}

function failure(reason: string, isFree = false): SleepFailure {
  return { kind: "failed", reason, isFree };
}
