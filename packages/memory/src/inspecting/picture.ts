import { type Lens, spoken } from "../lens.ts";
import type { Clarity } from "../page.ts";
import type { Perceived } from "../phenomenon/perceive.ts";
import { type ViewQuery, whole } from "../phenomenon/view.ts";
import { landmarksOf } from "../records/landmarks.ts";
import type { EdgeHistory } from "./edge-history.ts";
import { readableNames } from "./naming.ts";

/** A view as a graph. Subscribed notes are no edges, and so are not in it. */
export interface Picture {
  /** The person's own node, which is the first of `nodes`. */
  readonly centre: string;
  readonly nodes: readonly PictureNode[];
  /** In the view's order. */
  readonly edges: readonly PictureEdge[];
  /** How many more came to mind than the budget holds. The walk is bounded, so this is a lower bound. */
  readonly more: number;
}

export interface PictureNode {
  readonly ref: string;
  readonly name: string;
  readonly hub: boolean;
}

type Drawn = "id" | "from" | "to" | "kind" | "text" | "standing" | "certain" | "origin" | "audience";

/** Its ends are given after merges, and its sentence is whole at every clarity. */
export interface PictureEdge extends Pick<EdgeHistory, Drawn> {
  readonly clarity: Exclude<Clarity, "retired">;
  /** Whether the cue matched it, or raised it. */
  readonly cued: boolean;
}

/** Draws the very view that the query gives, so that the two can't disagree. */
export async function picture(lens: Lens, query: Omit<ViewQuery, "shown">): Promise<Picture> {
  const { page, perceived } = await whole(lens, query);
  const byId = new Map(perceived.map((found) => [found.edge.id, found]));

  const edges = page.items.flatMap(({ id, clarity }) => {
    const found = byId.get(id);
    return found && clarity !== "retired" ? drawn(lens, found, clarity) : [];
  });

  const centre = lens.viewer.me;
  const refs = [...new Set([centre, ...edges.flatMap(({ from, to }) => [from, to])])];
  const [names, { hubs }] = await Promise.all([readableNames(lens, refs, edges), landmarksOf(lens)]);
  const nodes = Array.from(names, ([ref, name]) => ({ ref, name, hub: hubs.has(ref) }));

  return { centre, nodes, edges, more: perceived.length - edges.length };
}

/** Field by field, so that no internal key slips out. */
function drawn(lens: Lens, { edge, cued }: Perceived, clarity: PictureEdge["clarity"]): PictureEdge {
  const { id, from, to, kind, text, standing, certain, origin } = edge;

  return {
    ...{ id, from, to, kind, text, clarity, standing, certain, origin },
    audience: spoken(lens, edge.audiences.at(-1) ?? edge.audience),
    cued: cued > 0,
  };
}
