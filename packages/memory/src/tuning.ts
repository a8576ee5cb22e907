import { z } from "zod";

/** The rules of the phenomenon that each agent may set for itself. Explained in docs/memory.md. */
export interface Tuning {
  /** How many edges from the viewer, or from what a cue names, a walk goes. */
  readonly steps: number;
  /** What is left of activation after each step. */
  readonly stepDecay: number;
  /** The least share of a node's attention that one of its edges gets. */
  readonly fanFloor: number;
  /** How many of a node's edges a view follows in each audience, unless its budget calls for more. */
  readonly breadth: number;
  /** How much an edge's importance and its confidence each count: 0 for nothing, 1 for all of its weight. */
  readonly importanceEffect: number;
  readonly confidenceEffect: number;
  /** After how many days a fact that was used once has half faded. */
  readonly halfFadedDays: number;
  /** How many uses it counts as when recall answers with a fact. */
  readonly usesPerRecall: number;
  /** How many facts are shown with their reason, source and date. */
  readonly inFull: number;
}

const share = z.number().min(0).max(1);

export const tuning: z.ZodType<Partial<Tuning>, Partial<Tuning>> = z
  .strictObject({
    steps: z.number().int().min(1).max(5),
    stepDecay: share.min(0.05),
    fanFloor: share.min(0.01),
    breadth: z.number().int().min(4).max(200),
    importanceEffect: share.max(0.99),
    confidenceEffect: share.max(0.99),
    halfFadedDays: z.number().min(0.1).max(36_500),
    usesPerRecall: z.number().int().min(0).max(10),
    inFull: z.number().int().min(0).max(100),
  })
  .partial();

export const PERSONAL: Tuning = {
  steps: 3,
  stepDecay: 0.5,
  fanFloor: 0.2,
  breadth: 32,
  importanceEffect: 0.8,
  confidenceEffect: 0.8,
  halfFadedDays: 10,
  usesPerRecall: 1,
  inFull: 4,
};

/** A role needs only the part of the world that belongs to its job. */
export const SERVICE: Tuning = { ...PERSONAL, steps: 2, breadth: 16 };
