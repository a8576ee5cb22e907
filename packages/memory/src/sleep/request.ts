import type { JsonSchema } from "@retinue/models";
import { MemoryError } from "../memory-error.ts";

export interface SleepRequest {
  /** The `in` of the conversation's passages. */
  readonly conversation: string;
  /** The most that the prompt may take, in tokens. A longer backlog is left for the next call. */
  readonly budget: number;
  /** The person's zone, from which relative dates are counted. */
  readonly timezone: string;
  /** What this agent is to note, and what never to record, in the words of whoever set it up. */
  readonly instructions?: string | undefined;
  /** The most passages to read, for narrowing down which of them a model declines. */
  readonly mostPassages?: number | undefined;
  /** Puts the question to a model. Resolves to its text, to its refusal, or to undefined if no answer came. */
  ask(question: {
    system: string;
    prompt: string;
    schema: JsonSchema;
  }): Promise<string | { declined: true } | undefined>;
}

/** The budget can't hold the instructions and a short stretch, so no model was asked. */
export class SleepBudgetError extends MemoryError {
  /** The least that would do, which depends on the viewer and on the request's `instructions`. */
  readonly least: number;

  constructor(least: number) {
    super("invalid", "sleep", `the budget must be at least ${least} tokens`);
    this.least = least;
  }
}

export type SleepOutcome =
  | { readonly kind: "nothing-new" }
  /** `more` says that unread passages remain. */
  | { readonly kind: "applied"; readonly summary: string; readonly edges: number; readonly more: boolean }
  /** Another sleep applied the same stretch first, or something was erased meanwhile. */
  | { readonly kind: "overtaken" }
  | { readonly kind: "unanswered" }
  /** The model declined a stretch of this many passages. A lone one is left to recall, so that sleep can go on. */
  | { readonly kind: "declined"; readonly passages: number }
  /** The model's answer was of no use, and nothing was applied. */
  | { readonly kind: "unusable"; readonly reason: string };
