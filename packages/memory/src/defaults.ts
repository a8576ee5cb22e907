/** Explained in docs/memory.md. */
export const defaults = {
  viewBudget: 1_500,
  recallBudget: 2_000,

  steps: 3,
  /** What is left of activation after each step. */
  stepDecay: 0.5,
  /** The least share of a node's attention that one of its edges gets. */
  fanFloor: 0.2,
  /** The least that a cue must raise an edge, where its best match is 1. */
  cueThreshold: 0.005,
  /** A match weaker than this share of the best one is no cue. */
  matchThreshold: 0.3,
  /** How many edges are shown with their reason, source and date. */
  inFull: 4,

  importance: 0.5,
  /** Tasks and files are many, and must not crowd out what people said. */
  runtimeImportance: 0.25,
  /** By origin. What is learned from a passage is never held with more confidence than this. */
  confidence: { person: 1, agent: 0.8, outside: 0.5 },
} as const;
