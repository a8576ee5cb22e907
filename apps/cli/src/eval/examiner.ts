import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Model } from "@retinue/models";
import { openRuntime, resolveSettings, type Settings } from "@retinue/runtime";
import type { Candidate } from "./candidate.ts";
import type { Case, Role } from "./case.ts";
import { Scene } from "./scene.ts";
import { type Result, Sitting } from "./sitting.ts";

/** A Retinue of its own, in a temporary folder, that puts cases to models one at a time. */
export interface Examiner {
  /** After a rejection, the examiner is only good for closing. */
  examine(graded: Case, candidate: Candidate): Promise<Result>;
  /** Removes the folder. */
  close(): Promise<void>;
}

/** The same in every case, so that the system prompt is too, and a provider's cache serves it. */
const PERSON = { name: "Robin Vale", timezone: "UTC" };
const USUAL_DATE = "2026-03-10";

/** It fits a context of 8,000 tokens, so that small and large models are sent the same prompts. */
const MAIN_WINDOW = 6000;

export async function openExaminer(waits: Pick<Settings, "patienceMs" | "retryDelayMs">): Promise<Examiner> {
  const home = await mkdtemp(join(tmpdir(), "retinue-eval-"));
  const removeHome = (): Promise<void> => rm(home, { recursive: true, force: true });

  let current: { sitting: Sitting; candidate: Candidate } | undefined;
  let aheadMs = 0;

  function underWay(): NonNullable<typeof current> {
    if (!current) throw new Error("A model was called outside any case.");
    return current;
  }

  const standIn = (role: Role): Model[] => [
    {
      id: `eval/${role}`,
      limits: () => underWay().candidate.models[role].limits(),
      isLocal: async () => (await underWay().candidate.models[role].isLocal?.()) ?? false,
      stream: (request, signal) => underWay().sitting.stream(role, request, signal),
    },
  ];

  // Nothing else is taken from the person's settings, least of all their database.
  const { patienceMs, retryDelayMs } = waits;
  const settings = await resolveSettings({
    flags: { home, mainWindow: MAIN_WINDOW, patienceMs, retryDelayMs },
  });
  const runtime = await openRuntime(settings, {
    models: { main: standIn("main"), worker: standIn("worker"), sleep: standIn("sleep") },
    clock: { now: () => new Date(Date.now() + aheadMs) },
  }).catch(async (error) => {
    await removeHome();
    throw error;
  });
  runtime.runMainSessions();
  runtime.runWorkers();

  return {
    async examine(graded, candidate) {
      aheadMs = Date.parse(`${graded.given?.date ?? USUAL_DATE}T09:00:00Z`) - Date.now();

      const person = await runtime.people.add(PERSON);
      await runtime.people.setMemory(person, { instructions: graded.given?.memoryInstructions });

      const scene = new Scene(runtime, person);
      current = { sitting: new Sitting(graded, scene, candidate), candidate };
      return current.sitting.run();
    },

    close: () => runtime.close().finally(removeHome),
  };
}
