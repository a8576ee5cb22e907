import { defaults } from "../defaults.ts";
import { isAtHand, type Lens } from "../lens.ts";
import type { Edge } from "../records/edges.ts";
import { type Landmarks, landmarksOf } from "../records/landmarks.ts";
import { type Activated, activate, type Cue, fromWords, positionOf, seedsOf } from "./activate.ts";
import { type Graph, raise, spread } from "./graph.ts";
import { Surroundings } from "./surroundings.ts";

/** Fading is not known until the edges are, and may turn their order over. */
const UNASKED_PER_BREADTH = 2;

export interface Search {
  readonly cue: Cue;
  /** Edges to consider even if no walk comes by them. */
  readonly candidates: readonly Edge[];
  readonly breadth: number;
  /** Given if what comes to mind unasked is wanted too. It is called for more candidates if the cue leaves room. */
  readonly unasked?: (() => Promise<Edge[]>) | undefined;
}

/** Fetches as much around the cue and the position as could be shown, and activates it. */
export async function activateAround(lens: Lens, search: Search): Promise<Activated[]> {
  const { breadth, candidates, unasked } = search;
  const landmarks = await landmarksOf(lens);
  const cue = withStandIns(lens, search.cue, landmarks);
  const around = new Surroundings(lens, landmarks, breadth);

  around.add([...candidates, ...cue.edges]);
  const isFull = await followCue(around, cue);

  if (unasked && !isFull) {
    around.add(await unasked());
    await leavePosition(around, lens.viewer.tuning.steps, breadth * UNASKED_PER_BREADTH);
  }
  if (!around.graph.edges.every((edge) => isAtHand(lens.viewer, edge))) await findPaths(around, cue);

  return activate(lens.viewer, around.graph, cue);
}

function withStandIns({ viewer }: Lens, cue: Cue, landmarks: Landmarks): Cue {
  const nodes = new Map<string, number>();

  for (const [node, strength] of cue.nodes) {
    const standIn = landmarks.standIn(node);
    if (standIn === node || !positionOf(viewer).has(standIn)) raise(nodes, standIn, strength);
  }

  return { ...cue, nodes };
}

/**
 * Once enough is raised to fill a view, what is weaker than the last of that can't get in, and is left alone.
 * Resolves to whether that much is raised.
 */
async function followCue(around: Surroundings, cue: Cue): Promise<boolean> {
  const seeds = seedsOf(around.graph, cue);
  let least = lastShown(around, cue);

  for (let step = 0; step < cue.steps; step++) {
    const { graph } = around;

    await around.expand(
      spread(graph, seeds, step).nodes,
      around.breadth,
      Math.max(defaults.cueThreshold, least),
    );
    if (around.graph !== graph) least = lastShown(around, cue);
  }

  return least >= defaults.cueThreshold;
}

/** A view has room for about as many sentences as its breadth. Only what is sure to be within reach counts. */
function lastShown({ graph, lens, breadth }: Surroundings, cue: Cue): number {
  const sure = graph.edges.filter((edge) => !edge.standing && isAtHand(lens.viewer, edge));
  if (sure.length <= breadth) return 0;

  return sure.map(raisedBy(cue, graph)).sort((a, b) => b - a)[breadth] ?? 0;
}

function raisedBy(cue: Cue, graph: Graph): (edge: Edge) => number {
  const { edges } = spread(graph, seedsOf(graph, cue), cue.steps);

  return (edge) => fromWords(cue, edge, graph.tuning) + (edges.get(edge.key)?.strength ?? 0);
}

async function leavePosition(around: Surroundings, steps: number, most: number): Promise<void> {
  for (let step = 0; step < steps; step++) {
    await around.expand(spread(around.graph, around.graph.position, step).nodes, most);
  }
}

/**
 * A colleague's organisation-wide edge needs a path. The walk from the position stops two steps short, and then
 * looks across the gap from both sides, since a crowded node leads to few of its neighbours.
 */
async function findPaths(around: Surroundings, cue: Cue): Promise<void> {
  const { position, tuning } = around.graph;
  const short = Math.max(1, tuning.steps - 2);
  await leavePosition(around, short, around.breadth * UNASKED_PER_BREADTH);

  const { graph, lens } = around;
  const reached = spread(graph, position, tuning.steps).edges;
  const pathless = graph.edges.filter((edge) => !isAtHand(lens.viewer, edge) && !reached.has(edge.key));
  if (pathless.length === 0 || short === tuning.steps) return;

  const raised = raisedBy(cue, graph);
  const ends = new Map<string, number>();
  for (const edge of pathless) for (const end of [edge.from, edge.to]) raise(ends, end, raised(edge));

  await around.bridge(spread(graph, position, short).nodes, ends);
}
