import { defaults } from "../defaults.ts";
import { type Lens, ORGANISATION } from "../lens.ts";
import { loadedNotes } from "../notes/loading.ts";
import { checkedBudget, pageOf, type Shown, sizeOf, type View } from "../page.ts";
import type { Edge } from "../records/edges.ts";
import { EVERY_EDGE, EVERY_RULE, edgesAt } from "../records/links.ts";
import type { Activated } from "./activate.ts";
import { cueOf } from "./cue.ts";
import { latelyUsed } from "./fading.ts";
import { FACTS, graded, mostThatFit, RULES, wholeRules } from "./grade.ts";
import { news } from "./news.ts";
import { breadthFor, type Perceived, perceive, viewBreadthFor } from "./perceive.ts";
import { wordingFor } from "./wording.ts";

/** Standing rules leave this share of the budget to other facts, if there are that many. */
const KEPT_FOR_FACTS = 0.4;

/** Or more with a large budget. Of other people's, a view's breadth. A cue still finds a rule beyond these. */
const OWN_RULES = 200;

const UNCONNECTED_PER_BREADTH = 3;

export interface ViewQuery {
  readonly cue?: string;
  /** In tokens. `text` stays within it by `estimateTokens`, and within four characters for each. */
  readonly budget?: number;
  readonly asOf?: Date;
  readonly knownAt?: Date;
  /**
   * What the reader already holds. With it, the view brings only what the cue raises and the reader lacks,
   * standing rules that are new, and word of what has been superseded since. `text` is empty if that is nothing.
   */
  readonly shown?: readonly Shown[];
}

export async function view(lens: Lens, query: ViewQuery): Promise<View> {
  if (!query.shown) return (await whole(lens, query)).page;

  const { budget, cue, everyRule } = await outsetOf(lens, query);

  return news(lens, cue, everyRule, query.shown, budget);
}

async function outsetOf(lens: Lens, query: ViewQuery) {
  const budget = checkedBudget("view", query.budget ?? defaults.viewBudget);
  const breadth = viewBreadthFor(lens, budget);

  const [cue, everyRule] = await Promise.all([
    cueOf(lens, query.cue ?? "", breadthFor(budget)),
    edgesAt(lens, EVERY_RULE, { own: Math.max(OWN_RULES, breadth), others: breadth }),
  ]);

  return { budget, breadth, cue, everyRule };
}

/** The view for a reader who holds nothing yet, and all that it was chosen from. */
export async function whole(lens: Lens, query: ViewQuery): Promise<{ page: View; perceived: Perceived[] }> {
  const { budget, breadth, cue, everyRule } = await outsetOf(lens, query);
  const [perceived, notes] = await Promise.all([
    perceive(lens, { cue, candidates: everyRule, breadth, unasked: () => unconnected(lens, breadth) }),
    loadedNotes(lens, budget),
  ]);

  const rules = inPrecedence(perceived.filter(({ edge }) => edge.standing));
  const facts = perceived.map(({ edge }) => edge).filter((edge) => !edge.standing);
  const wording = await wordingFor(lens, [...rules, ...facts.slice(0, mostThatFit(budget))]);
  const left = budget - sizeOf(notes);

  const factsWithin = (room: number) => graded({ heading: FACTS, edges: facts, wording }, room);
  const reserved = rules.length > 0 ? sizeOf(factsWithin(left * KEPT_FOR_FACTS)) : 0;
  const ruleSection = wholeRules({ heading: RULES, edges: rules, wording }, left - reserved);

  return { page: pageOf([ruleSection, notes, factsWithin(left - sizeOf(ruleSection))]), perceived };
}

/** What may come to mind unasked though no walk leads to it. */
async function unconnected(lens: Lens, breadth: number): Promise<Edge[]> {
  const shelves = lens.audiences.filter((audience) => audience !== ORGANISATION);
  const own = breadth * UNCONNECTED_PER_BREADTH;
  const found = await Promise.all([
    edgesAt(lens, EVERY_EDGE, { own, others: breadth, shelves }),
    latelyUsed(lens, breadth),
  ]);

  return found.flat();
}

/** Those that the cue concerns, then the newest, by which later views tell what is new, then the strongest. */
function inPrecedence(rules: readonly Activated[]): Edge[] {
  const newest = rules.reduce((latest, { edge }) => Math.max(latest, edge.key), 0);
  const rank = ({ edge, cued }: Activated) => (cued > 0 ? 2 : Number(edge.key === newest));

  return rules.toSorted((a, b) => rank(b) - rank(a)).map(({ edge }) => edge);
}
