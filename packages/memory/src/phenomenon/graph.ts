import { defaults } from "../defaults.ts";
import type { Edge } from "../records/edges.ts";
import { weightOf } from "../records/new-edge.ts";

/** The part of the ontology that has been fetched for one view. */
export interface Graph {
  readonly edges: readonly Edge[];
  /** The edges by which a walk can leave each node. */
  readonly exits: ReadonlyMap<string, readonly Edge[]>;
  /** Nodes that a walk may reach, or start at, but not pass: the hubs, and the viewer's own position. */
  readonly stops: ReadonlySet<string>;
}

/** By node ref. */
export type Seeds = ReadonlyMap<string, number>;

export interface Activation {
  /** The nodes from which the walk could go on. */
  readonly nodes: Seeds;
  /** By key. An edge that was reached is present, however weakly. */
  readonly edges: ReadonlyMap<number, number>;
}

export function graphOf(given: Iterable<Edge>, position: Seeds): Graph {
  const edges = [...given];
  const exits = new Map<string, Edge[]>();
  const stops = new Set(position.keys());

  for (const edge of edges) {
    for (const node of new Set(edge.oneWay ? [edge.from] : [edge.from, edge.to])) {
      const known = exits.get(node) ?? [];
      known.push(edge);
      exits.set(node, known);
    }

    if (edge.fromHub) stops.add(edge.from);
    if (edge.toHub) stops.add(edge.to);
  }

  return { edges, exits, stops };
}

/** Spreading activation. Each node and edge keeps the strength of its best path. */
export function spread(graph: Graph, seeds: Seeds, steps: number): Activation {
  const nodes = new Map(seeds);
  const edges = new Map<number, number>();
  let frontier = seeds;

  for (let step = 0; step < steps; step++) {
    const next = new Map<string, number>();

    for (const [node, strength] of frontier) {
      const exits = graph.exits.get(node) ?? [];
      const attention = strength * Math.max(defaults.fanFloor, 1 / Math.sqrt(exits.length));

      for (const edge of exits) {
        raise(edges, edge.key, attention * weightOf(edge));

        const far = edge.from === node ? edge.to : edge.from;
        const passed = attention * defaults.stepDecay * Math.sqrt(weightOf(edge));
        if (!graph.stops.has(far) && raise(nodes, far, passed)) next.set(far, passed);
      }
    }

    frontier = next;
  }

  return { nodes, edges };
}

/** Keeps the greater value, and says whether that is the new one. */
export function raise<Key>(strengths: Map<Key, number>, key: Key, strength: number): boolean {
  if (strength <= (strengths.get(key) ?? -1)) return false;

  strengths.set(key, strength);
  return true;
}
