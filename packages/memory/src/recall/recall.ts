import { dayOf } from "../day.ts";
import { defaults } from "../defaults.ts";
import { type Lens, nodeOf } from "../lens.ts";
import { recalledNotes } from "../notes/recalling.ts";
import { checkedBudget, fitted, pageOf, quoted, type Section, sizeOf, type View } from "../page.ts";
import type { Activated, Cue } from "../phenomenon/activate.ts";
import { cueOf, cueOfHits } from "../phenomenon/cue.ts";
import { strengthen } from "../phenomenon/fading.ts";
import { mostThatFit } from "../phenomenon/grade.ts";
import { raise } from "../phenomenon/graph.ts";
import { breadthFor, cuedBy } from "../phenomenon/perceive.ts";
import { edgeById } from "../records/edges.ts";
import { summariesByKey, summaryIdOf } from "../records/summaries.ts";
import { queryTerms } from "../search/common-words.ts";
import { excerpt } from "../search/excerpt.ts";
import { withIrregularForms } from "../search/irregular-forms.ts";
import { bestOf, type Hit } from "../search/search.ts";
import { choose } from "./choose.ts";
import { findsOf } from "./finds.ts";
import { matching } from "./matching.ts";

/** What the strongest edges and the summaries may take before anything else is weighed. */
const FOR_STRONGEST = 0.1;
const FOR_A_LEAD = 0.5;
const FOR_SUMMARIES = 0.15;

const MOST_SUMMARIES = 2;

export interface RecallQuery {
  readonly query: string;
  /** A node's ref or name, or an edge's id, to look out from. */
  readonly lead?: string;
  /** False leaves out the second search, for the words of the best matches. */
  readonly feedback?: boolean;
  readonly budget?: number;
}

export async function recall(lens: Lens, query: RecallQuery): Promise<View> {
  const budget = checkedBudget("recall", query.budget ?? defaults.recallBudget);
  const breadth = breadthFor(budget);

  const wanted = new Set(withIrregularForms(queryTerms(query.query)));
  const hits = await matching(lens, { text: query.query, wanted, feedback: query.feedback ?? true });

  const cue = await withLead(lens, await cueOfHits(lens, hits, breadth), query.lead, breadth);
  const raised = await cuedBy(lens, cue, breadth);
  const finds = await findsOf(lens, { hits, wanted, raised: raised.slice(0, mostThatFit(budget)), breadth });

  const notes = await recalledNotes(lens, wanted, budget);
  const summaries = await summariesOf(lens, hits, wanted, budget * FOR_SUMMARIES);
  const { facts, passages } = await choose(lens, finds, {
    wanted,
    room: budget - sizeOf(notes) - sizeOf(summaries),
    forStrongest: budget * (query.lead ? FOR_A_LEAD : FOR_STRONGEST),
  });

  await strengthen(lens, answers(raised, facts));

  return pageOf([facts, notes, summaries, passages]);
}

/** A lead is looked out from more strongly than any word of the query, and one step further. */
async function withLead(lens: Lens, cue: Cue, lead: string | undefined, breadth: number): Promise<Cue> {
  if (!lead) return cue;

  const found = await leadOf(lens, lead.trim(), breadth);
  const nodes = new Map(cue.nodes);
  const matches = new Map(cue.matches);

  for (const [node, strength] of found.nodes) raise(nodes, node, 2 * strength);
  for (const [edge, strength] of found.matches) raise(matches, edge, 2 * strength);

  return { nodes, matches, edges: [...cue.edges, ...found.edges], steps: cue.steps + 1 };
}

async function leadOf(lens: Lens, lead: string, breadth: number): Promise<Omit<Cue, "steps">> {
  if (/^(me$|[a-z][\w-]*:\S)/.test(lead)) {
    return { nodes: new Map([[nodeOf(lens.viewer, lead), 1]]), edges: [], matches: new Map() };
  }

  const edge = await edgeById(lens, lead);
  if (!edge) return cueOf(lens, lead, breadth);

  return { nodes: new Map(), edges: edge.holds ? [edge] : [], matches: new Map([[edge.key, 1]]) };
}

async function summariesOf(
  lens: Lens,
  hits: readonly Hit[],
  wanted: ReadonlySet<string>,
  room: number,
): Promise<Section> {
  const best = [...bestOf(hits, "summary", MOST_SUMMARIES).keys()];
  const found = (await summariesByKey(lens, best)).sort((a, b) => best.indexOf(a.key) - best.indexOf(b.key));

  const blocks = found.map(({ container, ordinal, at, text: whole }) => {
    const text = excerpt(whole, wanted, room * 0.6);
    const clarity = text === whole ? ("full" as const) : ("gist" as const);

    return {
      text: `- up to ${dayOf(at)}\n${quoted(text)}`,
      item: { id: summaryIdOf({ container, ordinal }), text, clarity, sources: [] },
    };
  });

  return fitted({ heading: "From summaries of earlier conversation:", blocks }, room);
}

/** What recall has really used: the edges at the top. Those that only came along are not strengthened. */
function answers(raised: readonly Activated[], facts: Section) {
  const inFull = new Set(facts.blocks.flatMap(({ item }) => (item?.clarity === "full" ? item.id : [])));
  const least = (raised[0]?.cued ?? 0) / 2;

  return raised.filter(({ edge, cued }) => inFull.has(edge.id) && cued >= least).map(({ edge }) => edge);
}
