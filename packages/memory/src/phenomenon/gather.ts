import { isAtHand, type Lens } from "../lens.ts";
import { type Edge, edgesAt } from "../records/edges.ts";
import { type Landmarks, landmarksOf } from "../records/landmarks.ts";
import { type Activated, activate, type Cue, positionOf, seedsOf } from "./activate.ts";
import { type Graph, graphOf, raise, type Seeds, spread } from "./graph.ts";

/** Fetches what lies around the position and the cue, and activates it. Merged refs become the one they stand for. */
export async function activateAround(
  lens: Lens,
  cue: Cue,
  candidates: readonly Edge[],
  breadth: number,
): Promise<Activated[]> {
  const landmarks = await landmarksOf(lens);
  const position = positionOf(lens.viewer);

  const nodes = new Map<string, number>();
  for (const [node, strength] of cue.nodes) {
    const standIn = landmarks.standIn(node);
    if (standIn === node || !position.has(standIn)) raise(nodes, standIn, strength);
  }

  const merged = { ...cue, nodes };

  return activate(lens.viewer, await gather(lens, landmarks, merged, candidates, breadth), merged);
}

/**
 * One query for each step. It also looks back from the candidates that need a path, to meet the walk halfway:
 * a crowded node may not have led to them.
 */
async function gather(
  lens: Lens,
  landmarks: Landmarks,
  cue: Cue,
  candidates: readonly Edge[],
  breadth: number,
): Promise<Graph> {
  const position = positionOf(lens.viewer);
  const terrain = {
    position,
    stops: new Set([...position.keys(), ...landmarks.hubs]),
    tuning: lens.viewer.tuning,
  };
  const fetched = new Map<number, Edge>();
  const expanded = new Set<string>();

  function add(edges: readonly Edge[]): Graph {
    for (const edge of edges) fetched.set(edge.key, withStandIns(edge, landmarks));

    return graphOf(fetched.values(), terrain);
  }

  let graph = add(candidates);
  const needPaths = graph.edges.filter((edge) => !isAtHand(lens.viewer, edge));
  const farEnds = new Map(needPaths.flatMap(({ from, to }) => [from, to]).map((node) => [node, 1]));

  graph = add(cue.edges);
  const seeds = seedsOf(graph, cue);

  for (let step = 0; step < cue.steps; step++) {
    const walks = [spread(graph, position, step).nodes, spread(graph, seeds, step).nodes];
    if (step === 0) walks.push(farEnds);

    const frontier = [...new Set(walks.flatMap((nodes) => strongest(nodes, expanded, breadth)))];
    for (const node of frontier) expanded.add(node);

    const refs = frontier.flatMap((node) => landmarks.refsOf(node));
    graph = add(await edgesAt(lens, refs, breadth));
  }

  return graph;
}

function withStandIns(edge: Edge, landmarks: Landmarks): Edge {
  if (!landmarks.merges.has(edge.from) && !landmarks.merges.has(edge.to)) return edge;

  return { ...edge, from: landmarks.standIn(edge.from), to: landmarks.standIn(edge.to) };
}

function strongest(nodes: Seeds, except: ReadonlySet<string>, most: number): string[] {
  const fresh = [...nodes].filter(([node]) => !except.has(node));

  return fresh
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([node]) => node);
}
