import { isAtHand, type Lens } from "../lens.ts";
import { farEnd, passedOn, type Trail } from "../phenomenon/graph.ts";
import { type ViewQuery, whole } from "../phenomenon/view.ts";
import type { Edge } from "../records/edges.ts";
import { weightOf } from "../records/new-edge.ts";
import type { Tuning } from "../tuning.ts";
import type { Explanation, Step, Walk } from "./explanation.ts";

/** Reads the reasons off the very view that the query gives, so that the two can't disagree. */
export async function why(
  lens: Lens,
  id: string,
  query: Omit<ViewQuery, "shown">,
): Promise<Explanation | undefined> {
  const { page, perceived } = await whole(lens, query);
  const item = page.items.find((item) => item.id === id);
  const found = perceived.find(({ edge }) => edge.id === id);
  if (!item || !found) return undefined;

  const { tuning } = lens.viewer;
  const { edge, grounds, fading } = found;
  const { words, floor, fromPosition, fromCue } = grounds;
  const cue = { strength: found.cued, words, walk: walkOf(fromCue, tuning), fading: fading.cued };

  return {
    id,
    text: edge.text,
    clarity: item.clarity,
    rank: page.items.indexOf(item) + 1,
    reach: reachOf(lens, edge),
    importance: edge.importance,
    confidence: edge.confidence,
    ambient: { strength: found.ambient, walk: walkOf(fromPosition, tuning), floor, fading: fading.ambient },
    cue: words > 0 || fromCue ? cue : undefined,
  };
}

function reachOf({ viewer }: Lens, edge: Edge): Explanation["reach"] {
  if (edge.author === viewer.author) return "own";

  return isAtHand(viewer, edge) ? "group" : "walk";
}

function walkOf(last: Trail | undefined, tuning: Tuning): Walk | undefined {
  if (!last) return undefined;

  const earlier: Trail[] = [];
  for (let trail = last.previous; trail; trail = trail.previous) earlier.unshift(trail);
  const trails = [...earlier, last];

  return {
    path: trails.map(stepOf),
    strength: last.strength,
    factors: {
      start: (earlier[0] ?? last).nodeStrength,
      distance: tuning.stepDecay ** earlier.length,
      fan: trails.reduce((product, { fan }) => product * fan, 1),
      weight: earlier.reduce(
        (product, { edge }) => product * passedOn(edge, tuning),
        weightOf(last.edge, tuning),
      ),
    },
  };
}

function stepOf({ node, edge }: Trail): Step {
  return { id: edge.id, text: edge.text, from: node, to: farEnd(edge, node) };
}
