import { defaults } from "../defaults.ts";
import { isAtHand } from "../lens.ts";
import type { Edge } from "../records/edges.ts";
import { weightOf } from "../records/new-edge.ts";
import type { Standpoint } from "../standpoint.ts";
import type { Tuning } from "../tuning.ts";
import { type Graph, graphOf, raise, type Seeds, spread, type Trail } from "./graph.ts";

/** What a message points at, before it is known what of that is within reach. */
export interface Cue {
  /** The nodes that it names. */
  readonly nodes: Seeds;
  /** The edges whose words it shares, and how well each matches, by key. */
  readonly edges: readonly Edge[];
  readonly matches: ReadonlyMap<number, number>;
  /** Those of them that are beside its point, from which no walk starts. */
  readonly asides?: ReadonlySet<number>;
  readonly steps: number;
}

export interface Activated {
  readonly edge: Edge;
  /** How strongly the cue raises it. Zero if it doesn't. */
  readonly cued: number;
  /** How strongly it comes to mind from the position alone, before fading. */
  readonly ambient: number;
  readonly grounds: Grounds;
}

/** What an edge's two strengths were made of. */
interface Grounds {
  readonly words: number;
  readonly fromCue?: Trail;
  readonly floor: number;
  readonly fromPosition?: Trail;
}

export function positionOf({ me, agent }: Standpoint): Seeds {
  return new Map([
    [me, 1],
    [agent, 1],
  ]);
}

/** The edges of `fetched` that are within the viewer's reach, with their activation. */
export function activate(viewer: Standpoint, fetched: Graph, cue: Cue): Activated[] {
  const { position, tuning } = fetched;
  const graph = graphOf(withinReach(viewer, fetched, cue), fetched);

  // What is at hand but connected to nothing counts as lying a step beyond the most crowded second step.
  const unconnected = (tuning.fanFloor * tuning.stepDecay) ** 2;

  const fromPosition = spread(graph, position, tuning.steps).edges;
  const fromCue = spread(graph, seedsOf(graph, cue), cue.steps).edges;

  return graph.edges.map((edge) => {
    const grounds = {
      words: fromWords(cue, edge, tuning),
      fromCue: fromCue.get(edge.key),
      floor: isAtHand(viewer, edge) ? unconnected * weightOf(edge, tuning) : 0,
      fromPosition: fromPosition.get(edge.key),
    };
    const cued = grounds.words + (grounds.fromCue?.strength ?? 0);

    return {
      edge,
      cued: cued >= defaults.cueThreshold ? cued : 0,
      ambient: Math.max(grounds.floor, grounds.fromPosition?.strength ?? 0),
      grounds,
    };
  });
}

export function fromWords({ matches }: Cue, edge: Edge, tuning: Tuning): number {
  return (matches.get(edge.key) ?? 0) * (0.7 + 0.3 * weightOf(edge, tuning));
}

/** A cue leads on only from where the viewer's own walk could have gone on, so it opens nothing new. */
function withinReach(viewer: Standpoint, graph: Graph, cue: Cue): Edge[] {
  const horizon = spread(graph, graph.position, graph.tuning.steps);
  const isNear = (edge: Edge) => isAtHand(viewer, edge) || horizon.edges.has(edge.key);

  const seeds = seedsOf(graphOf(graph.edges.filter(isNear), graph), cue);
  const open = new Map([...seeds].filter(([node]) => horizon.nodes.has(node)));
  const beyond = spread(graph, open, cue.steps);

  return graph.edges.filter((edge) => isNear(edge) || beyond.edges.has(edge.key));
}

/** The nodes that a cue names, and the ends of the edges that it matches, which are a step away. */
export function seedsOf(graph: Graph, cue: Cue): Seeds {
  const seeds = new Map(cue.nodes);

  for (const edge of graph.edges) {
    const match = cue.matches.get(edge.key);
    if (match === undefined || cue.asides?.has(edge.key)) continue;

    for (const end of [edge.from, edge.to]) {
      if (!graph.stops.has(end)) raise(seeds, end, match * graph.tuning.stepDecay);
    }
  }

  return seeds;
}
