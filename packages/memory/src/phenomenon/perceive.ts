import { isAtHand, type Lens } from "../lens.ts";
import { type Edge, edgesAt } from "../records/edges.ts";
import { type Activated, activate, type Cue, positionOf, seedsOf } from "./activate.ts";
import { retentions } from "./fading.ts";
import { type Graph, graphOf, type Seeds, spread } from "./graph.ts";

/** Use decides between edges that a cue raises alike, and can't lift one over a better answer. */
const FADING_UNDER_A_CUE = 0.1;

export interface Perceived extends Activated {
  /** What fading has left of each strength. */
  readonly fading: { readonly cued: number; readonly ambient: number };
}

/** How many of a node's edges a view follows, and from how many nodes at each step. Ample budget drops none. */
export function viewBreadthFor(budget: number): number {
  return Math.max(32, Math.ceil(budget / 40));
}

/** The breadth of a search, which is paid for each of its terms, and so has a ceiling. */
export function breadthFor(budget: number): number {
  return Math.min(400, viewBreadthFor(budget));
}

/**
 * What is within the viewer's reach, strongest first: all that the cue raises, and then the rest.
 * `candidates` are edges to consider even if the walk doesn't come by them.
 */
export async function perceive(
  lens: Lens,
  cue: Cue,
  candidates: readonly Edge[],
  breadth: number,
): Promise<Perceived[]> {
  const activated = activate(lens.viewer, await gather(lens, cue, candidates, breadth), cue);
  const retained = await retentions(
    lens,
    activated.map(({ edge }) => edge),
  );

  const faded = activated.map(({ edge, cued, ambient, grounds }) => {
    const retention = retained.get(edge.key) ?? 1;
    const fading = { cued: 1 - FADING_UNDER_A_CUE * (1 - retention), ambient: retention };

    return { edge, cued: cued * fading.cued, ambient: ambient * fading.ambient, grounds, fading };
  });

  return faded.sort((a, b) => b.cued - a.cued || b.ambient - a.ambient || b.edge.key - a.edge.key);
}

/** Those of `edges` that are within reach. Only the organisation's need a walk. */
export async function reachable(
  lens: Lens,
  cue: Cue,
  edges: readonly Edge[],
  breadth: number,
): Promise<Edge[]> {
  if (edges.every((edge) => isAtHand(lens.viewer, edge))) return [...edges];

  const activated = activate(lens.viewer, await gather(lens, cue, edges, breadth), cue);
  const reached = new Set(activated.map(({ edge }) => edge.key));

  return edges.filter(({ key }) => reached.has(key));
}

/**
 * Fetches around the position and the cue, one query for each step. It also looks back from the candidates
 * that need a path, to meet the walk halfway: a crowded node may not have led to them.
 */
async function gather(lens: Lens, cue: Cue, candidates: readonly Edge[], breadth: number): Promise<Graph> {
  const position = positionOf(lens.viewer);
  const fetched = new Map([...candidates, ...cue.edges].map((edge) => [edge.key, edge]));
  const expanded = new Set<string>();

  let graph = graphOf(fetched.values(), position);
  const seeds = seedsOf(graph, cue);
  const needPaths = candidates.filter((edge) => !isAtHand(lens.viewer, edge));
  const farEnds = new Map(needPaths.flatMap(({ from, to }) => [from, to]).map((node) => [node, 1]));

  for (let step = 0; step < cue.steps; step++) {
    const walks = [spread(graph, position, step).nodes, spread(graph, seeds, step).nodes];
    if (step === 0) walks.push(farEnds);

    const frontier = new Set(walks.flatMap((nodes) => strongest(nodes, expanded, breadth)));

    for (const node of frontier) expanded.add(node);
    for (const edge of await edgesAt(lens, [...frontier], breadth)) fetched.set(edge.key, edge);

    graph = graphOf(fetched.values(), position);
  }

  return graph;
}

function strongest(nodes: Seeds, except: ReadonlySet<string>, most: number): string[] {
  const fresh = [...nodes].filter(([node]) => !except.has(node));

  return fresh
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([node]) => node);
}
