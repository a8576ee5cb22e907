import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { admits, isAtHand, type Lens } from "../lens.ts";
import type { Activated } from "../phenomenon/activate.ts";
import { raise } from "../phenomenon/graph.ts";
import { type Edge, edgesByKey } from "../records/edges.ts";
import { type Citation, citations } from "../records/marks.ts";
import { keys } from "../records/parameters.ts";
import { bestOf, type Hit } from "../search/search.ts";
import { rankPassages } from "./rank-passages.ts";

const PASSAGES_PER_BREADTH = 2;
const EDGES_PER_BREADTH = 3;

/** Of the edges that cite one passage and that the query didn't raise, the newest are considered. */
const CITING_ONE_PASSAGE = 8;

/** An edge with a source is ranked with it. On its own it counts for less, or one passage could fill the page. */
const APART_FROM_SOURCE = 0.25;

/** What was worth a fact is likelier to be an answer than small talk is. It gains this much of the best score. */
const FOR_A_FACT = 0.05;

/** One thing that bears on a query: a passage with the edges that were learned from it, or an edge alone. */
export interface Find {
  readonly score: number;
  readonly passage?: number;
  /** They hold, and are within reach. Best first. */
  readonly edges: readonly Edge[];
}

export interface Finds {
  /** What the query raised in the graph, strongest first. */
  readonly raised: readonly Edge[];
  /** Best first. */
  readonly ranked: readonly Find[];
}

interface Clues {
  readonly hits: readonly Hit[];
  readonly wanted: ReadonlySet<string>;
  readonly raised: readonly Activated[];
  readonly breadth: number;
}

/** Ranks edges and passages on one scale, so that the budget can go to whichever tier has the answer. */
export async function findsOf(lens: Lens, { hits, wanted, raised, breadth }: Clues): Promise<Finds> {
  const most = breadth * PASSAGES_PER_BREADTH;
  const edges = raised.map(({ edge }) => edge);

  // A match too weak to start a walk from still speaks for its source.
  const matches = bestOf(hits, "edge", breadth * EDGES_PER_BREADTH);
  const strengths = new Map(raised.map(({ edge, cued }) => [edge.key, cued]));
  const matched = [...edges, ...(await furtherAtHand(lens, [...matches.keys()], strengths))];
  for (const { key } of matched) raise(strengths, key, matches.get(key) ?? 0);
  matched.sort((a, b) => (strengths.get(b.key) ?? 0) - (strengths.get(a.key) ?? 0));

  const sources = await citations(lens, [...strengths.keys()]);

  const cited = new Map<number, number>();
  for (const { edge, passage } of sources) raise(cited, passage, strengths.get(edge) ?? 0);

  const scores = await rankPassages(lens, { wanted, matches: bestOf(hits, "passage", most), cited });
  const links = [...sources, ...(await citing(lens, [...scores.keys()].slice(0, most)))];

  const linked = links.map(({ edge }) => edge);
  const learned = byPassage([...matched, ...(await furtherAtHand(lens, linked, strengths))], links);

  const [best = 0] = scores.values();
  const said = [...scores].map(([passage, score]) => ({
    score: learned.has(passage) ? score + FOR_A_FACT * best : score,
    passage,
    edges: learned.get(passage) ?? [],
  }));
  const sourced = new Set(sources.map(({ edge }) => edge));
  const alone = raised.map(({ edge, cued }) => ({
    score: sourced.has(edge.key) ? cued * APART_FROM_SOURCE : cued,
    edges: [edge],
  }));

  return { raised: edges, ranked: [...said, ...alone].sort((a, b) => b.score - a.score) };
}

/** Those of some edges, other than the known ones, that hold and need no walk. */
async function furtherAtHand(
  lens: Lens,
  wanted: readonly number[],
  known: ReadonlyMap<number, unknown>,
): Promise<Edge[]> {
  const further = wanted.filter((key) => !known.has(key));

  return (await edgesByKey(lens, further)).filter((edge) => edge.holds && isAtHand(lens.viewer, edge));
}

type Cited = Pick<Citation, "edge" | "passage">;

function citing(lens: Lens, passages: readonly number[]): Promise<Cited[]> {
  return rows<Cited>(
    lens.db,
    sql`select cited.edge::float8 as edge, passages.key::float8 as passage
      from unnest(${keys(passages)}) passages(key), lateral (
        select m.edge from memory_marks m
        where m.passage = passages.key and m.kind = 'cited' and ${admits(lens, "m")}
        order by m.key desc limit ${CITING_ONE_PASSAGE}
      ) cited`,
  );
}

/** Each passage's edges keep the order in which they are given. */
function byPassage(edges: readonly Edge[], links: readonly Cited[]): Map<number, Edge[]> {
  const sources = new Map(edges.map(({ key }) => [key, new Set<number>()]));
  for (const { edge, passage } of links) sources.get(edge)?.add(passage);

  const learned = new Map<number, Edge[]>();
  for (const edge of edges) {
    for (const passage of sources.get(edge.key) ?? [])
      learned.set(passage, [...(learned.get(passage) ?? []), edge]);
  }

  return learned;
}
