import { SHORTEST_HIDDEN } from "./forms.ts";
import { countWhile } from "./sorted.ts";

export interface Target {
  /** At least `SHORTEST_HIDDEN` long. */
  readonly form: string;
  readonly mark: string;
}

export interface Span {
  readonly start: number;
  readonly end: number;
  readonly mark: string;
}

interface Entry extends Target {
  /** The longest other entry that this one starts with. */
  readonly shorter: Entry | undefined;
}

/** A longer form is looked for in overlapping parts, so that no value makes a comparison slow. */
export const LONGEST_PART = 256;

const SIEVE_SLOTS_PER_ENTRY = 64;
const BYTES_PER_ENTRY = 100 + 2 * SIEVE_SLOTS_PER_ENTRY;

/** Finds any number of texts in one pass, in a time that hardly depends on how many they are. */
export class Finder {
  /** Roughly the memory that it holds. */
  readonly bytes: number = 0;
  /** Whether some target has a line break in it. */
  readonly crossesLines: boolean;

  /** In the order of their forms. */
  readonly #entries: Entry[] = [];
  /** Marks the hashes of the entries' starts, which rules out nearly every place in a text. */
  readonly #sieve: Uint8Array;

  constructor(targets: readonly Target[]) {
    this.crossesLines = targets.some(({ form }) => /[\r\n]/.test(form));

    const marks = new Map(targets.flatMap(({ form, mark }) => partsOf(form).map((part) => [part, mark])));
    this.#sieve = new Uint8Array(2 ** Math.ceil(Math.log2(marks.size * SIEVE_SLOTS_PER_ENTRY)));

    for (const form of [...marks.keys()].sort()) {
      const shorter = startOf(form, this.#entries.at(-1));
      this.#entries.push({ form, mark: marks.get(form) ?? "", shorter });
      this.bytes += form.length + BYTES_PER_ENTRY;

      let hash = 0;
      for (let at = 0; at < SHORTEST_HIDDEN; at += 1) hash = rolled(hash, form.charCodeAt(at));
      this.#sieve[slotOf(hash, this.#sieve)] = 1;
    }
  }

  /** In order. Those that overlap are joined. */
  spansIn(text: string): Span[] {
    const sieve = this.#sieve;
    const spans: Span[] = [];
    let hash = 0;

    for (let at = 0; at < text.length; at += 1) {
      hash = rolled(hash, text.charCodeAt(at));
      const start = at + 1 - SHORTEST_HIDDEN;
      if (sieve[slotOf(hash, sieve)] === 0 || start < 0) continue;

      const rest = text.slice(start, start + LONGEST_PART);
      const after = countWhile(this.#entries, ({ form }) => form <= rest);
      const found = startOf(rest, this.#entries[after - 1]);
      if (found) addSpan(spans, { start, end: start + found.form.length, mark: found.mark });
    }
    return spans;
  }
}

/** Spans must come in the order of their starts. Two that overlap become one, so that no part of either is left. */
export function addSpan(spans: Span[], span: Span): void {
  const last = spans.at(-1);

  if (!last || span.start >= last.end) spans.push(span);
  else if (span.end > last.end) spans[spans.length - 1] = { ...last, end: span.end };
}

/** After `SHORTEST_HIDDEN` more characters, a character has been shifted out of the 32 bits. */
function rolled(hash: number, character: number): number {
  return (hash << (32 / SHORTEST_HIDDEN)) ^ character;
}

/** A sieve's length is a power of two, and the top bits of the product are the best mixed. */
function slotOf(hash: number, sieve: Uint8Array): number {
  return Math.imul(hash, 0x9e3779b1) >>> (Math.clz32(sieve.length) + 1);
}

/** The longest entry that a text starts with, given the last one that doesn't sort after it. */
function startOf(text: string, nearest: Entry | undefined): Entry | undefined {
  const form = nearest?.form ?? "";
  if (text.slice(0, form.length) === form) return nearest;

  let shared = 0;
  while (form.charCodeAt(shared) === text.charCodeAt(shared)) shared += 1;

  let entry = nearest;
  while (entry && entry.form.length > shared) entry = entry.shorter;
  return entry;
}

function partsOf(form: string): string[] {
  const parts = [form.slice(-LONGEST_PART)];
  for (let at = 0; at + LONGEST_PART < form.length; at += LONGEST_PART - 1)
    parts.push(form.slice(at, at + LONGEST_PART));
  return parts;
}
