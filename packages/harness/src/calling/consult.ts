import {
  type AskOptions,
  ask,
  estimateTokens,
  type Model,
  type Outcome,
  type Request,
  type Setback,
  type Usage,
} from "@retinue/models";
import { change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { tell } from "../conversation/messages.ts";
import { fixedTokens, sum, tokensOf } from "../window/size.ts";
import { type Purpose, recordUsage } from "./usage.ts";

export interface Consultation extends Pick<AskOptions, "signal" | "onText" | "onRestart" | "onStall"> {
  readonly models: readonly Model[];
  readonly request: Request;
  /** Whose call it is, and what for. */
  readonly sessionId: string;
  readonly purpose: Purpose;
}

/** `wasCostly` if a request was begun and left unfinished, which its provider may charge for. */
export type Consulted = Outcome & { readonly wasCostly: boolean };

/** How long a model that has failed is asked only after its fallback. */
const DEMOTION_MS = 5 * 60_000;

const demotedUntil = new WeakMap<Model, number>();

/** The only door to a model. Whatever goes through it is metered, finished or not. */
export async function consult(conversation: Conversation, consultation: Consultation): Promise<Consulted> {
  const { models, request, sessionId: _sessionId, purpose: _purpose, ...options } = consultation;
  const { settings, store } = conversation.parts;
  const unfinished: { model: string; usage: Usage }[] = [];
  const setbacks: Setback[] = [];

  const isDemoted = (model: Model): boolean => (demotedUntil.get(model) ?? 0) > store.clock.now().getTime();
  const ordered = models.toSorted((a, b) => Number(isDemoted(a)) - Number(isDemoted(b)));

  try {
    const outcome = await ask(ordered, request, {
      ...options,
      patienceMs: settings.patienceMs,
      retryDelayMs: settings.retryDelayMs,
      onFallback: (setback) => setbacks.push(setback),
      onUnfinished: (model, text) => unfinished.push({ model, usage: estimatedUsage(request, text) }),
    });

    if (outcome.kind === "replied") {
      await recordUsage(conversation, consultation, outcome.reply);
      for (const setback of setbacks) await fellBack(conversation, models, setback, outcome.reply.model);
    }
    return { ...outcome, wasCostly: unfinished.length > 0 };
  } finally {
    for (const call of unfinished) await recordUsage(conversation, consultation, call);
  }
}

/** The work goes on, but perhaps at another price and quality, so the person hears of it once a day. */
async function fellBack(
  conversation: Conversation,
  models: readonly Model[],
  setback: Setback,
  standIn: string,
): Promise<void> {
  const now = conversation.parts.store.clock.now();
  const model = models.find(({ id }) => id === setback.model);
  if (model && setback.kind === "unavailable") demotedUntil.set(model, now.getTime() + DEMOTION_MS);

  const topic = `fallback:${setback.model}:${now.toISOString().slice(0, "YYYY-MM-DD".length)}`;
  await change(conversation, (change) =>
    tell(change, `${setback.message} Meanwhile ${standIn} answers.`, { topic }),
  );
}

function estimatedUsage(request: Request, text: string): Usage {
  const inputTokens = fixedTokens(request) + sum(request.messages.map(tokensOf));
  return {
    inputTokens,
    cacheReadTokens: 0,
    cacheWriteTokens: 0,
    outputTokens: estimateTokens(text),
    cost: null,
    isEstimate: true,
  };
}
