/** The same for every agent; `Tuning` has what each may set. Explained in docs/memory.md. */
export const defaults = {
  viewBudget: 1_500,
  recallBudget: 2_000,

  /** The least that a cue must raise an edge, where its best match is 1. */
  cueThreshold: 0.005,
  /** A match weaker than this share of the best one is no cue. */
  matchThreshold: 0.3,

  importance: 0.5,
  /** Tasks and files are many, and must not crowd out what people said. */
  runtimeImportance: 0.25,
  /** By origin. What is learned from a passage is never held with more confidence than this. */
  confidence: { person: 1, agent: 0.8, outside: 0.5 },
} as const;
