import { dayOf } from "../day.ts";
import { type Block, costOf, type Section } from "../page.ts";
import { FACTS, graded } from "../phenomenon/grade.ts";
import type { Wording } from "../phenomenon/wording.ts";
import type { Edge } from "../records/edges.ts";
import { type Quotable, verbatim } from "./verbatim.ts";

const SAID = "What was said, word for word:";

/** No passage takes more than this share of the room, unless that is less than a paragraph. */
const LARGEST_SHARE = 1 / 4;
const PARAGRAPH = 150;

export interface Request {
  readonly wanted: ReadonlySet<string>;
  readonly room: number;
  /** How much of the room the strongest edges may take first. */
  readonly forStrongest: number;
}

interface Quotation {
  readonly key: number;
  readonly day: string;
  readonly block: Block;
}

/** What has been chosen so far. It never outgrows its room, headings included. */
export class Selection {
  readonly #wording: Wording;
  readonly #request: Request;
  readonly #stated = new Map<number, Block>();
  readonly #quoted = new Map<number, Quotation>();
  readonly #days = new Set<string>();
  readonly #given = new Set<string>();
  #used = 0;
  #hasRefusedPassage = false;

  constructor(wording: Wording, request: Request) {
    this.#wording = wording;
    this.#request = request;
  }

  /** Once no part of one passage fits, reading on would fetch megabytes for the sake of a line. */
  get isFull(): boolean {
    return this.#hasRefusedPassage;
  }

  /** Adds an edge if the whole then stays within `limit`, and says whether the edge is now included. */
  state(edge: Edge, limit: number = this.#request.room): boolean {
    if (this.#stated.has(edge.key)) return true;

    // An edge too long to show in full must not lose its place to weaker ones.
    const full = this.#wording(edge, "full");
    const isInFull = this.#stated.size < this.#wording.inFull && costOf(full.text) <= this.#request.room / 2;
    const block = isInFull ? full : this.#wording(edge, "gist", this.#given);

    const cost = costOf(block.text) + (this.#stated.size === 0 ? costOf(FACTS) : 0);
    if (this.#used + cost > limit) return false;

    this.#stated.set(edge.key, block);
    this.#given.add(edge.from).add(edge.to);
    this.#used += cost;
    return true;
  }

  quotes(key: number): boolean {
    return this.#quoted.has(key);
  }

  /** Adds as much of a passage as fits. */
  quote(passage: Quotable): void {
    const { room, wanted } = this.#request;
    const day = dayOf(passage.at);
    const heading =
      (this.#quoted.size === 0 ? costOf(SAID) : 0) + (this.#days.has(day) ? 0 : costOf(dateLine(day)));
    const largest = Math.max(PARAGRAPH, room * LARGEST_SHARE);

    const block = verbatim(passage, wanted, Math.min(largest, room - this.#used - heading));
    if (!block) {
      this.#hasRefusedPassage = true;
      return;
    }

    this.#quoted.set(passage.key, { key: passage.key, day, block });
    this.#days.add(day);
    this.#used += heading + costOf(block.text);
  }

  /** Where no edge fitted, what room is left shows the raised ones less clearly. */
  facts(raised: readonly Edge[]): Section {
    if (this.#stated.size > 0) return { heading: FACTS, blocks: [...this.#stated.values()] };

    return graded({ heading: FACTS, edges: raised, wording: this.#wording }, this.#request.room - this.#used);
  }

  /** Under the day on which they were said, in the order in which they were written. */
  passages(): Section {
    const inOrder = [...this.#quoted.values()].sort((a, b) => a.day.localeCompare(b.day) || a.key - b.key);
    const blocks = inOrder.flatMap(({ day, block }, place) =>
      day === inOrder[place - 1]?.day ? [block] : [{ text: dateLine(day) }, block],
    );

    return { heading: SAID, blocks };
  }
}

function dateLine(day: string): string {
  return `${day}:`;
}
