import { type Block, type Clarity, costOf, fitted, type Section, sizeOf } from "../page.ts";
import type { Edge } from "../records/edges.ts";
import type { Wording } from "./wording.ts";

export const RULES = "Standing rules:";
export const FACTS = "From memory:";

const GRADES: readonly Clarity[] = ["full", "gist", "name"];

/** When not every edge fits as a gist, gists stop at this share of the room, and names take the rest. */
const GISTS_UP_TO = 0.8;

/** No line costs fewer tokens, which bounds how many edges are worth putting into words. */
const LEAST_COST = costOf("- [aa2aa2aa2aa] a");

export function mostThatFit(budget: number): number {
  return Math.ceil(budget / LEAST_COST);
}

export interface Listing {
  readonly heading: string;
  /** Strongest first. */
  readonly edges: readonly Edge[];
  readonly wording: Wording;
}

/** A few in full, then gists, then names, then a count. Clarity never rises down the list. */
export function graded({ heading, edges, wording }: Listing, room: number): Section {
  if (edges.length <= mostThatFit(room)) {
    const clear = edges.map((edge, place) => wording(edge, place < wording.inFull ? "full" : "gist"));
    if (sizeOf({ heading, blocks: clear }) <= room) return { heading, blocks: clear };
  }

  const blocks: Block[] = [];
  let used = costOf(heading);
  let grades = GRADES;

  for (const edge of edges) {
    if (blocks.length === wording.inFull) grades = grades.filter((grade) => grade !== "full");

    // The strongest edge may take all the room: a tiny budget is better spent on it than on a count.
    const limit = (grade: Clarity) => (blocks.length === 0 ? room : shareOf(grade, room, edges.length));
    const grade = grades.find((grade) => used + costOf(wording(edge, grade).text) <= limit(grade));
    if (!grade) break;

    const block = wording(edge, grade);
    blocks.push(block);
    used += costOf(block.text);
    grades = grades.slice(grades.indexOf(grade));
  }

  return counted({ heading, blocks }, edges.length, room);
}

function shareOf(grade: Clarity, room: number, total: number): number {
  if (grade === "full") return room / 2;

  return grade === "gist" ? room * GISTS_UP_TO : room - costOf(rest(total).text);
}

/** Rules are never cut short, since half a rule misleads. Those that don't fit whole are counted. */
export function wholeRules({ heading, edges, wording }: Listing, room: number): Section {
  const at = (clarity: Clarity) => ({ heading, blocks: edges.map((edge) => wording(edge, clarity)) });
  const whole = [at("full"), at("gist")].find((section) => sizeOf(section) <= room);

  return whole ?? counted(fitted(at("gist"), room - costOf(rest(edges.length).text)), edges.length, room);
}

function counted(section: Section, total: number, room: number): Section {
  if (section.blocks.length === total) return section;

  const withCount = { ...section, blocks: [...section.blocks, rest(total - section.blocks.length)] };

  return sizeOf(withCount) <= room ? withCount : section;
}

/** The walk is bounded, so it knows only a lower bound. */
function rest(count: number): Block {
  return { text: `… at least ${count} more, which recall can find` };
}
