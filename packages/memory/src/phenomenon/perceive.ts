import { isAtHand, type Lens } from "../lens.ts";
import type { Edge } from "../records/edges.ts";
import { PERSONAL, type Tuning } from "../tuning.ts";
import type { Activated, Cue } from "./activate.ts";
import { retentions } from "./fading.ts";
import { activateAround, type Search } from "./gather.ts";

/** Use decides between edges that a cue raises alike, and can't lift one over a better answer. */
const FADING_UNDER_A_CUE = 0.1;

const CONTENDERS_PER_BREADTH = 3;
const TOKENS_PER_BREADTH = 40;
const WIDEST_SEARCH = 400;

export interface Perceived extends Activated {
  /** What fading has left of each strength. */
  readonly fading: { readonly cued: number; readonly ambient: number };
}

/** How many of a node's edges a view follows, and from how many nodes at each step. Ample budget drops none. */
export function viewBreadthFor({ viewer }: Lens, budget: number): number {
  return breadthWith(viewer.tuning, budget);
}

/** The breadth of a search, which is paid for each of its terms, and so has a ceiling. */
export function breadthFor(budget: number): number {
  return Math.min(WIDEST_SEARCH, breadthWith(PERSONAL, budget));
}

function breadthWith({ breadth }: Tuning, budget: number): number {
  return Math.max(breadth, Math.ceil(budget / TOKENS_PER_BREADTH));
}

/** What is within the viewer's reach, strongest first: all that the cue raises, and then, with `unasked`, the rest. */
export async function perceive(lens: Lens, search: Search): Promise<Perceived[]> {
  const activated = await activateAround(lens, search);
  const retained = await retentions(lens, contenders(activated, search.breadth));

  const faded = activated.map(({ edge, cued, ambient, grounds }) => {
    const retention = edge.standing ? 1 : (retained.get(edge.key) ?? 0);
    const fading = { cued: 1 - FADING_UNDER_A_CUE * (1 - retention), ambient: retention };

    return { edge, cued: cued * fading.cued, ambient: ambient * fading.ambient, grounds, fading };
  });

  return faded.sort((a, b) => b.cued - a.cued || b.ambient - a.ambient || b.edge.key - a.edge.key);
}

/** Only what the cue raises, strongest first. A blank one costs no query. */
export async function cuedBy(lens: Lens, cue: Cue, breadth: number): Promise<Perceived[]> {
  if (cue.nodes.size === 0 && cue.edges.length === 0) return [];

  return (await perceive(lens, { cue, candidates: [], breadth })).filter(({ cued }) => cued > 0);
}

/** Where the cue raises far more than could be shown, the rest need not be weighed, and count as faded. */
function contenders(activated: readonly Activated[], breadth: number): Edge[] {
  const strengths = activated.map(({ cued }) => cued).sort((a, b) => b - a);
  const least = (strengths[breadth * CONTENDERS_PER_BREADTH] ?? 0) * (1 - FADING_UNDER_A_CUE);

  return activated.filter(({ cued }) => cued >= least).map(({ edge }) => edge);
}

/** Those of `edges` that are within reach. Only the organisation's need a walk. */
export async function reachable(
  lens: Lens,
  cue: Cue,
  edges: readonly Edge[],
  breadth: number,
): Promise<Edge[]> {
  if (edges.every((edge) => isAtHand(lens.viewer, edge))) return [...edges];

  const activated = await activateAround(lens, { cue, candidates: edges, breadth });
  const reached = new Set(activated.map(({ edge }) => edge.key));

  return edges.filter(({ key }) => reached.has(key));
}
