import type { Case } from "../case.ts";
import { CHANGES } from "./changes.ts";
import { FACTS } from "./facts.ts";
import { JOBS } from "./jobs.ts";
import { NAMES } from "./names.ts";
import { RESTRAINT } from "./restraint.ts";
import { RESULTS } from "./results.ts";
import { RULES } from "./rules.ts";
import { TASKS } from "./tasks.ts";

/**
 * A language model wrote these cases and their expectations. Every person and firm in them is invented.
 * A prompt may be changed for what the tuning half shows, and never for a held-out case.
 */
export const CASES: readonly Case[] = [
  ...JOBS,
  ...TASKS,
  ...RESULTS,
  ...RULES,
  ...FACTS,
  ...NAMES,
  ...CHANGES,
  ...RESTRAINT,
];
