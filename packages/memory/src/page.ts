import { estimateTokens } from "@retinue/models";
import { headWithin } from "@retinue/models/internal";
import { MemoryError } from "./memory-error.ts";

export interface View {
  readonly text: string;
  readonly items: readonly Item[];
}

/** `retired` is word that an edge shown earlier no longer holds. */
export type Clarity = "full" | "gist" | "name" | "retired";

export interface Shown {
  readonly id: string;
  readonly clarity: Clarity;
}

export interface Item extends Shown {
  readonly text: string;
  /** Refs of the passages behind it that this viewer may read. */
  readonly sources: readonly string[];
}

/** Every kind of line break, the other control characters, and those that turn the direction of text. */
const BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
const INVISIBLE = /[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu;

/** Stored text on one line, so that it can't pass for a heading or for another entry. */
export function oneLine(text: string): string {
  return text.replace(INVISIBLE, " ").trim();
}

/** Stored text with its lines kept, and each of them marked as quoted. */
export function quoted(text: string): string {
  const lines = text.split(BREAK).map(oneLine).filter(Boolean);

  return lines.map((line) => `> ${line}`).join("\n");
}

export function clipped(text: string, tokens: number): string {
  if (headWithin(text, tokens).length === text.length) return text;

  return `${headWithin(text, tokens - 2)}…`;
}

/** What a block takes of a budget, with the line break after it. */
export function costOf(block: string): number {
  return estimateTokens(`${block}\n`);
}

export function checkedBudget(subject: string, budget: number): number {
  if (Number.isFinite(budget) && budget >= 0) return Math.floor(budget);

  throw new MemoryError("invalid", subject, `the budget must be a number of tokens, not ${budget}`);
}

export interface Block {
  readonly text: string;
  readonly item?: Item;
}

export interface Section {
  readonly heading: string;
  readonly blocks: readonly Block[];
}

export function sizeOf({ heading, blocks }: Section): number {
  if (blocks.length === 0) return 0;

  return blocks.reduce((sum, { text }) => sum + costOf(text), costOf(heading));
}

/** The blocks that fit in `room`, taken in order. One that is too large is passed over. */
export function fitted({ heading, blocks }: Section, room: number): Section {
  const kept: Block[] = [];
  let left = room - costOf(heading);

  for (const block of blocks) {
    if (costOf(block.text) > left) continue;

    kept.push(block);
    left -= costOf(block.text);
  }

  return { heading, blocks: kept };
}

/** Takes no more tokens than the sum of the sections' sizes. */
export function pageOf(sections: readonly Section[]): View {
  const filled = sections.filter(({ blocks }) => blocks.length > 0);

  return {
    text: filled.flatMap(({ heading, blocks }) => [heading, ...blocks.map(({ text }) => text)]).join("\n"),
    items: filled.flatMap(({ blocks }) => blocks.flatMap(({ item }) => item ?? [])),
  };
}
