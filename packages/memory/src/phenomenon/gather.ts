import { defaults } from "../defaults.ts";
import { isAtHand, type Lens } from "../lens.ts";
import type { Edge } from "../records/edges.ts";
import { type Landmarks, landmarksOf } from "../records/landmarks.ts";
import { edgesAcross, edgesAt } from "../records/links.ts";
import type { Tuning } from "../tuning.ts";
import { type Activated, activate, type Cue, fromWords, positionOf, seedsOf } from "./activate.ts";
import { type Graph, graphOf, raise, type Seeds, spread } from "./graph.ts";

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
  const gathering = new Gathering(lens, landmarks, breadth);

  gathering.add([...candidates, ...cue.edges]);
  const isFull = await gathering.followCue(cue);

  if (unasked && !isFull) {
    gathering.add(await unasked());
    await gathering.leavePosition(lens.viewer.tuning.steps);
  }
  await gathering.findPaths(cue);

  return activate(lens.viewer, gathering.graph, cue);
}

function withStandIns({ viewer }: Lens, cue: Cue, landmarks: Landmarks): Cue {
  const nodes = new Map<string, number>();

  for (const [node, strength] of cue.nodes) {
    const standIn = landmarks.standIn(node);
    if (standIn === node || !positionOf(viewer).has(standIn)) raise(nodes, standIn, strength);
  }

  return { ...cue, nodes };
}

/** The part of the graph that has been fetched so far, with merged refs as the one that stands for them. */
class Gathering {
  graph: Graph;

  readonly #lens: Lens;
  readonly #landmarks: Landmarks;
  readonly #breadth: number;
  readonly #edges = new Map<number, Edge>();
  readonly #expanded = new Set<string>();

  constructor(lens: Lens, landmarks: Landmarks, breadth: number) {
    const position = positionOf(lens.viewer);
    const stops = new Set([...position.keys(), ...landmarks.hubs]);

    this.graph = graphOf([], { position, stops, tuning: lens.viewer.tuning });
    this.#lens = lens;
    this.#landmarks = landmarks;
    this.#breadth = breadth;
  }

  add(edges: readonly Edge[]): void {
    for (const edge of edges) {
      const [from, to] = [this.#landmarks.standIn(edge.from), this.#landmarks.standIn(edge.to)];
      this.#edges.set(edge.key, from === edge.from && to === edge.to ? edge : { ...edge, from, to });
    }

    if (edges.length > 0) this.graph = graphOf(this.#edges.values(), this.graph);
  }

  /**
   * One query a step. Once enough is raised to fill a view, a node weaker than the last of that can raise nothing
   * into it, and is left alone. Resolves to whether that much is raised.
   */
  async followCue(cue: Cue): Promise<boolean> {
    const seeds = seedsOf(this.graph, cue);
    let least = this.#lastShown(cue);

    for (let step = 0; step < cue.steps; step++) {
      const known = this.#edges.size;

      await this.#expand(spread(this.graph, seeds, step).nodes, Math.max(defaults.cueThreshold, least));
      if (this.#edges.size > known) least = this.#lastShown(cue);
    }

    return least >= defaults.cueThreshold;
  }

  /** One query a step. */
  async leavePosition(steps: number): Promise<void> {
    for (let step = 0; step < steps; step++)
      await this.#expand(spread(this.graph, this.graph.position, step).nodes);
  }

  /**
   * A colleague's organisation-wide edge needs a path. The walk from the position stops two steps short, and one
   * query looks across the gap from both sides, since a crowded node leads to few of its neighbours.
   */
  async findPaths(cue: Cue): Promise<void> {
    const { position, tuning } = this.graph;
    const short = Math.max(1, tuning.steps - 2);

    if (this.graph.edges.every((edge) => isAtHand(this.#lens.viewer, edge))) return;

    const raised = this.#raised(cue);
    await this.leavePosition(short);

    const far = this.#pathless(raised);
    if (far.size === 0 || short === tuning.steps) return;

    const near = spread(this.graph, position, short).nodes;
    const span = (from: Seeds, to: Seeds) => ({
      from: this.#refsOf(strongest([...from], this.#breadth)),
      to: this.#refsOf([...to.keys()]),
    });

    this.add(await edgesAcross(this.#lens, [span(far, near), span(near, far)], this.#breadth));
  }

  /** The ends of the edges that need a path and have none yet, by how strongly the cue raises them. */
  #pathless(raised: (edge: Edge) => number): Seeds {
    const { position, tuning, edges } = this.graph;
    const reached = spread(this.graph, position, tuning.steps).edges;
    const ends = new Map<string, number>();

    for (const edge of edges) {
      if (isAtHand(this.#lens.viewer, edge) || reached.has(edge.key)) continue;

      for (const end of [edge.from, edge.to]) raise(ends, end, raised(edge));
    }

    return ends;
  }

  /** A view has room for about as many sentences as its breadth. Only what is sure to be within reach counts. */
  #lastShown(cue: Cue): number {
    const sure = this.graph.edges.filter((edge) => !edge.standing && isAtHand(this.#lens.viewer, edge));
    const strengths = sure.map(this.#raised(cue)).sort((a, b) => b - a);

    return strengths[this.#breadth] ?? 0;
  }

  #raised(cue: Cue): (edge: Edge) => number {
    const { edges } = spread(this.graph, seedsOf(this.graph, cue), cue.steps);

    return (edge) => fromWords(cue, edge, this.graph.tuning) + (edges.get(edge.key)?.strength ?? 0);
  }

  /** Fetches the edges of the strongest new nodes, as far as any could get a strength of `least` from them. */
  async #expand(nodes: Seeds, least = 0): Promise<void> {
    const fresh = [...nodes].filter(([node, strength]) => strength >= least && !this.#expanded.has(node));

    const quotas = strongest(fresh, this.#breadth).flatMap((node) => {
      const most = Math.min(this.#breadth, tooMany(least / (nodes.get(node) ?? 1), this.graph.tuning));
      if (most === this.#breadth) this.#expanded.add(node);

      return this.#refsOf([node]).map((ref) => ({ node: ref, own: most, others: most }));
    });

    this.add(await edgesAt(this.#lens, quotas));
  }

  #refsOf(nodes: readonly string[]): string[] {
    return nodes.flatMap((node) => this.#landmarks.refsOf(node));
  }
}

/** The number of edges at which each gets less than `share` of a node's attention. To know of more changes nothing. */
function tooMany(share: number, { fanFloor }: Tuning): number {
  return share <= fanFloor ? Number.POSITIVE_INFINITY : Math.floor(share ** -2) + 1;
}

function strongest(nodes: [string, number][], most: number): string[] {
  return nodes
    .sort(([, a], [, b]) => b - a)
    .slice(0, most)
    .map(([node]) => node);
}
