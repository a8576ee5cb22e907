import type { Settings } from "@retinue/runtime";
import { type Finding, failure } from "../finding.ts";
import type { ChosenModel } from "../models.ts";
import { tryResuming, tryStructure, tryTools } from "./abilities.ts";
import { tryLongPrompt } from "./long-prompt.ts";
import { Setback } from "./trial.ts";

const TRIALS = {
  Tools: tryTools,
  Structure: tryStructure,
  Resuming: tryResuming,
  "Long prompts": tryLongPrompt,
};

/** Tries a model at what Retinue needs of it. One that can't be reached is reported once. */
export async function* checkLive(chosen: ChosenModel, settings: Settings): AsyncGenerator<Finding> {
  for (const [subject, trial] of Object.entries(TRIALS)) {
    try {
      yield { subject, ...(await trial(chosen, settings)) };
    } catch (error) {
      if (!(error instanceof Setback)) throw error;

      const isUnavailable = error.kind === "unavailable";
      yield failure(isUnavailable ? "Live call" : subject, error.message);
      if (isUnavailable) return;
    }
  }
}
