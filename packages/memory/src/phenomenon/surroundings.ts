import type { Lens } from "../lens.ts";
import { type Edge, edgesByKey } from "../records/edges.ts";
import type { Landmarks } from "../records/landmarks.ts";
import { type Exit, edgesAcross, exitsOf } from "../records/links.ts";
import { positionOf } from "./activate.ts";
import { fanOf, type Graph, graphOf, type Seeds } from "./graph.ts";

/** The part of the graph that has been fetched so far, with merged refs as the one that stands for them. */
export class Surroundings {
  readonly lens: Lens;
  readonly breadth: number;
  graph: Graph;

  readonly #landmarks: Landmarks;
  readonly #edges = new Map<number, Edge>();
  readonly #exits = new Map<string, Exit[]>();

  constructor(lens: Lens, landmarks: Landmarks, breadth: number) {
    const position = positionOf(lens.viewer);
    const stops = new Set([...position.keys(), ...landmarks.hubs]);

    this.lens = lens;
    this.breadth = breadth;
    this.graph = graphOf([], { position, stops, tuning: lens.viewer.tuning, unfetched: new Map() });
    this.#landmarks = landmarks;
  }

  add(edges: readonly Edge[]): void {
    for (const edge of edges) {
      const [from, to] = [this.#landmarks.standIn(edge.from), this.#landmarks.standIn(edge.to)];
      this.#edges.set(edge.key, from === edge.from && to === edge.to ? edge : { ...edge, from, to });
    }

    const unfetched = new Map(Array.from(this.#exits.keys(), (node) => [node, this.#unfetched(node).length]));
    this.graph = graphOf(this.#edges.values(), { ...this.graph, unfetched });
  }

  /**
   * Fetches the edges to which `nodes` would give the most strength, and at least `least`: as far as the `most`th
   * that is at hand, with no more than as many others. One query reads the index, and one the edges chosen.
   */
  async expand(nodes: Seeds, most: number, least = 0): Promise<void> {
    const strong = [...nodes].filter(([, strength]) => strength >= least);
    const unknown = strongest(
      strong.filter(([node]) => !this.#exits.has(node)),
      this.breadth,
    );
    await this.#readExits(unknown);

    const candidates = strong.flatMap(([node, strength]) => {
      const attention = strength * fanOf(this.#exits.get(node)?.length ?? 0, this.graph.tuning);

      return this.#unfetched(node).map(([key, weight, isAtHand]) => ({
        key,
        isAtHand,
        strength: attention * weight,
      }));
    });

    const atHand = new Set<number>();
    const others = new Set<number>();

    for (const { key, isAtHand, strength } of candidates.sort(
      (a, b) => b.strength - a.strength || b.key - a.key,
    )) {
      if (strength < least || atHand.size === most) break;

      if (isAtHand) atHand.add(key);
      else if (others.size < most) others.add(key);
    }

    const chosen = [...atHand, ...others];
    if (unknown.length + chosen.length > 0) this.add(await edgesByKey(this.lens, chosen));
  }

  /** Fetches edges that join one set of nodes to the other, looking from the strongest of each. */
  async bridge(near: Seeds, far: Seeds): Promise<void> {
    const span = (from: Seeds, to: Seeds) => ({
      from: this.#refsOf(strongest([...from], this.breadth)),
      to: this.#refsOf([...to.keys()]),
    });

    this.add(await edgesAcross(this.lens, [span(far, near), span(near, far)], this.breadth));
  }

  async #readExits(nodes: readonly string[]): Promise<void> {
    const found = await exitsOf(this.lens, this.#refsOf(nodes), { own: this.breadth, others: this.breadth });

    for (const node of nodes) {
      // Of two copies the one at hand is kept, and that comes first.
      const copies = this.#refsOf([node]).flatMap((ref) => found.get(ref) ?? []);
      this.#exits.set(node, [...new Map(copies.reverse().map((exit) => [exit[0], exit])).values()]);
    }
  }

  #unfetched(node: string): Exit[] {
    return this.#exits.get(node)?.filter(([key]) => !this.#edges.has(key)) ?? [];
  }

  #refsOf(nodes: readonly string[]): string[] {
    return nodes.flatMap((node) => this.#landmarks.refsOf(node));
  }
}

function strongest(nodes: [string, number][], most: number): string[] {
  return nodes
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([node]) => node);
}
