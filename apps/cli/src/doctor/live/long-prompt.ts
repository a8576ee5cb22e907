import type { Model } from "@retinue/models";
import type { Settings } from "@retinue/runtime";
import type { ChosenModel } from "../models.ts";
import type { Result } from "./abilities.ts";
import { mentions, put, Setback, unguessable } from "./trial.ts";
import { ticketThenFiller } from "./trials.prompt.ts";

// One question is asked twice, with and without padding. The server's token count shows how much it kept,
// however weak the model. The model's answer shows whether the start arrived, however the server counts.

interface Reading {
  readonly counted: number;
  readonly isEstimate: boolean;
  readonly isRecalled: boolean;
}

/** Well past the usual cuts of 2,048, 4,096 and 8,192, and still only cents on a hosted model. */
const MOST_PADDING = 12_000;
const SHARE_OF_CONTEXT = 0.7;

/** Each word of padding is a token at least. This allows for a server that rounds or estimates. */
const LEAST_SHARE_COUNTED = 0.9;

export async function tryLongPrompt({ model }: ChosenModel, settings: Settings): Promise<Result> {
  const { context } = await model.limits();
  const padding = Math.min(MOST_PADDING, Math.floor(context * SHARE_OF_CONTEXT));
  const short = await read(model, 0, settings);

  try {
    return judge(short, await read(model, padding, settings), padding);
  } catch (error) {
    if (!(error instanceof Setback) || error.kind !== "overflowed") throw error;
    return { verdict: "ok", text: "The server refuses a prompt that is too long, and doesn't cut it." };
  }
}

async function read(model: Model, padding: number, settings: Settings): Promise<Reading> {
  const ticket = unguessable();
  const reply = await put(
    model,
    { messages: [{ role: "user", text: ticketThenFiller(ticket, padding) }] },
    settings,
  );

  const { inputTokens, isEstimate = false } = reply.usage;
  return { counted: inputTokens, isEstimate, isRecalled: mentions(reply, ticket) };
}

function judge(short: Reading, long: Reading, padding: number): Result {
  const sent = (short.counted + padding).toLocaleString("en");
  const counted = long.counted.toLocaleString("en");
  const isAllCounted = long.counted - short.counted >= padding * LEAST_SHARE_COUNTED;
  const mend =
    "Raise its context to 16,384 or more (Ollama: restart it with OLLAMA_CONTEXT_LENGTH=16384; llama.cpp: " +
    '--ctx-size), and give the same size as this model\'s "contextTokens" in the settings file.';

  if (long.isRecalled && (isAllCounted || long.counted <= short.counted)) {
    return { verdict: "ok", text: `A prompt of about ${sent} tokens arrived whole.` };
  }
  if (long.isEstimate) {
    const text = `The server reports no token counts and the model missed a fact at a long prompt's start, so prompts may be cut. ${mend}`;
    return { verdict: "warn", text };
  }
  if (isAllCounted && !short.isRecalled) {
    return { verdict: "ok", text: `The server counted all ${counted} tokens of a long prompt.` };
  }
  if (isAllCounted) {
    const text =
      `All ${counted} tokens were counted, but the model missed a fact at their start. It may be weak on long ` +
      "prompts: try a stronger one.";
    return { verdict: "warn", text };
  }
  if (long.isRecalled) {
    const text = `The start arrived, but the server counted ${counted} of about ${sent} tokens. It may drop the middle. ${mend}`;
    return { verdict: "warn", text };
  }

  const text = `The server silently cuts long prompts: it kept ${counted} of about ${sent} tokens, so your agent would lose its instructions. ${mend}`;
  return { verdict: "FAIL", text };
}
