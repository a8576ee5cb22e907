import type { Edge } from "../records/edges.ts";
import { weightOf } from "../records/new-edge.ts";
import type { Tuning } from "../tuning.ts";

/** What a walk goes by, whichever edges it is given. */
export interface Terrain {
  /** Where the viewer stands. */
  readonly position: Seeds;
  /** Nodes that a walk may reach, or start at, but not pass: the hubs, and the viewer's own position. */
  readonly stops: ReadonlySet<string>;
  readonly tuning: Tuning;
  /** How many more edges each node is known to have. They take their share of its attention too. */
  readonly unfetched: ReadonlyMap<string, number>;
}

/** The part of the ontology that has been fetched for one view. */
export interface Graph extends Terrain {
  readonly edges: readonly Edge[];
  /** The edges by which a walk can leave each node. */
  readonly exits: ReadonlyMap<string, readonly Edge[]>;
}

/** By node ref. */
export type Seeds = ReadonlyMap<string, number>;

export interface Activation {
  /** The nodes from which the walk could go on. */
  readonly nodes: Seeds;
  /** By key. An edge that was reached is present, however weakly. */
  readonly edges: ReadonlyMap<number, Trail>;
}

/** The last step of a path: from `node` along `edge`, which got the share `fan` of the node's attention. */
export interface Trail {
  readonly node: string;
  readonly nodeStrength: number;
  readonly fan: number;
  readonly edge: Edge;
  readonly strength: number;
  readonly previous?: Trail;
}

type Arrival = Pick<Trail, "nodeStrength" | "previous">;

export function graphOf(given: Iterable<Edge>, { position, stops, tuning, unfetched }: Terrain): Graph {
  const edges = [...given];
  const exits = new Map<string, Edge[]>();

  for (const edge of edges) {
    for (const node of new Set(edge.oneWay ? [edge.from] : [edge.from, edge.to])) {
      const known = exits.get(node) ?? [];
      known.push(edge);
      exits.set(node, known);
    }
  }

  return { edges, exits, position, stops, tuning, unfetched };
}

/** Spreading activation. Each node and edge keeps the strength of its best path. */
export function spread(graph: Graph, seeds: Seeds, steps: number): Activation {
  const { tuning } = graph;
  const nodes = new Map(seeds);
  const edges = new Map<number, Trail>();
  let frontier = new Map<string, Arrival>(
    Array.from(seeds, ([node, nodeStrength]) => [node, { nodeStrength }]),
  );

  for (let step = 0; step < steps; step++) {
    const next = new Map<string, Arrival>();

    for (const [node, { nodeStrength, previous }] of frontier) {
      const exits = graph.exits.get(node) ?? [];
      const fan = fanOf(exits.length + (graph.unfetched.get(node) ?? 0), tuning);
      const attention = nodeStrength * fan;

      for (const edge of exits) {
        const trail = {
          node,
          nodeStrength,
          fan,
          edge,
          strength: attention * weightOf(edge, tuning),
          previous,
        };
        if (trail.strength > (edges.get(edge.key)?.strength ?? -1)) edges.set(edge.key, trail);

        const far = farEnd(edge, node);
        const passed = attention * tuning.stepDecay * passedOn(edge, tuning);
        if (!graph.stops.has(far) && raise(nodes, far, passed)) {
          next.set(far, { nodeStrength: passed, previous: trail });
        }
      }
    }

    frontier = next;
  }

  return { nodes, edges };
}

/** The share of a node's attention that each of its edges gets. */
export function fanOf(edges: number, { fanFloor }: Tuning): number {
  return Math.max(fanFloor, 1 / Math.sqrt(edges));
}

export function farEnd(edge: Edge, node: string): string {
  return edge.from === node ? edge.to : edge.from;
}

/** How much of an edge's weight counts for what lies beyond it. */
export function passedOn(edge: Edge, tuning: Tuning): number {
  return Math.sqrt(weightOf(edge, tuning));
}

/** Keeps the greater value, and says whether that is the new one. */
export function raise<Key>(strengths: Map<Key, number>, key: Key, strength: number): boolean {
  if (strength <= (strengths.get(key) ?? -1)) return false;

  strengths.set(key, strength);
  return true;
}
