import type { Clarity } from "../page.ts";

/** Why an edge is in a view. What the cue raises goes first, by `cue.strength`; the rest by `ambient.strength`. */
export interface Explanation {
  readonly id: string;
  readonly text: string;
  readonly clarity: Clarity;
  /** Its place among the view's items, from 1. Standing rules come before all others. */
  readonly rank: number;
  /** Whether the viewer wrote it, has it through a group, or needed a walk. */
  readonly reach: "own" | "group" | "walk";
  readonly importance: number;
  readonly confidence: number;
  readonly ambient: Ambient;
  /** Absent if the cue neither matches the edge nor leads to it. */
  readonly cue?: Cued;
}

/** How the edge comes to mind unasked: the greater of `walk.strength` and `floor`, times `fading`. */
export interface Ambient {
  readonly strength: number;
  readonly walk?: Walk;
  /** What an edge that needs no walk has without one. */
  readonly floor: number;
  readonly fading: number;
}

/** How the cue raises it: `words` plus `walk.strength`, times `fading`. Zero if that sum is too faint to count. */
export interface Cued {
  readonly strength: number;
  /** From the words that the edge shares with the cue. */
  readonly words: number;
  readonly walk?: Walk;
  readonly fading: number;
}

/** The strongest path to an edge, from the viewer or from a node that the cue points at. */
export interface Walk {
  /** Ends with the edge itself. */
  readonly path: readonly Step[];
  /** The product of the factors. */
  readonly strength: number;
  readonly factors: {
    /** Of the first node: 1 for the viewer, or how well the cue matches. */
    readonly start: number;
    readonly distance: number;
    /** The share of each node's attention that the path got. */
    readonly fan: number;
    /** The edge's own weight, times the square root of each earlier edge's. */
    readonly weight: number;
  };
}

/** An edge, with its ends in the order in which the walk came by them. */
export interface Step {
  readonly id: string;
  readonly text: string;
  readonly from: string;
  readonly to: string;
}
