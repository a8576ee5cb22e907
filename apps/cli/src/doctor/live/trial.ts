import { randomInt } from "node:crypto";
import {
  type AssistantMessage,
  ask,
  type Model,
  type Outcome,
  type Reply,
  type Request,
} from "@retinue/models";
import type { Settings } from "@retinue/runtime";
import { SYSTEM } from "./trials.prompt.ts";

/** What a trial puts to a model. */
export type Question = Pick<Request, "messages"> & Partial<Pick<Request, "tools" | "output">>;

/** No reply came, or none that says anything of the model's abilities. The message says what to do. */
export class Setback extends Error {
  readonly kind: Outcome["kind"];

  constructor(kind: Outcome["kind"], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Room for a reasoning model to think before it answers. */
const MOST_OUTPUT_TOKENS = 4000;

/** Asks in the way that a session does. Rejects with a `Setback`. */
export async function put(model: Model, question: Question, settings: Settings): Promise<Reply> {
  const { context } = await model.limits();
  const maxOutputTokens = Math.min(MOST_OUTPUT_TOKENS, Math.floor(context / 4));
  const { patienceMs, retryDelayMs } = settings;

  const outcome = await ask(
    [model],
    { system: SYSTEM, tools: [], maxOutputTokens, ...question },
    { signal: new AbortController().signal, patienceMs, retryDelayMs },
  );
  if (outcome.kind === "replied") return outcome.reply;

  throw new Setback(outcome.kind, adviceOn(outcome));
}

function adviceOn(outcome: Exclude<Outcome, { kind: "replied" }>): string {
  switch (outcome.kind) {
    case "overflowed":
      return "A short prompt was too long for it. Serve it with a context of 8,000 tokens or more.";
    case "stale-reasoning":
      return "It refused its own earlier reasoning. If a gateway stands in between, try the provider directly.";
    default:
      return outcome.message;
  }
}

/** The reply as history, with its reasoning, and `result` as the answer to each of its calls. */
export function answered({ text, calls, original }: Reply, result: string): AssistantMessage {
  const withResults = calls.map((call) => ({ ...call, result: { text: result, isError: false } }));
  return { role: "assistant", text, calls: withResults, original };
}

/** A number that no model can guess and no cache has seen. */
export function unguessable(): string {
  return String(randomInt(100_000, 1_000_000));
}

export function mentions({ text }: Reply, number: string): boolean {
  return text.replace(/\D/g, "").includes(number);
}
