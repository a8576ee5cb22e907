import { type Files, type Need, skillName } from "@retinue/tools/internal";
import { z } from "zod";
import { type Action, defineAction } from "../loop/action.ts";
import { isReliedOn, SHARED_NOTE } from "../notes/shared.ts";
import type { Lease } from "../session/lease.ts";
import { WORKER_TOOLS } from "../worker/worker.prompt.ts";
import { load, search } from "./loading.ts";
import type { Shelf, Skill } from "./shelf.ts";
import { workersShelf } from "./workers-shelf.ts";
import { runbookAddress, writeRunbook } from "./writing.ts";

/** A runbook is a note, so a rule about notes holds for it too. */
export const WRITING_NEEDS: readonly Need[] = [
  { permission: "note", reason: "writes a runbook, which later workers will follow", isRoutine: true },
];

const input = z.object({
  name: z.string().trim(),
  description: z.string().trim().optional(),
  body: z.string().optional(),
  from: z.number().optional(),
});

export type SkillInput = z.infer<typeof input>;

/** `files` is asked for at each call, since a worker gets new ones after it has rested. */
export function skillAction(lease: Lease, files: () => Files): Action {
  const { memory } = lease.conversation;
  const shelfNow = (): Promise<Shelf> => workersShelf(lease.conversation);

  return defineAction({
    name: "skill",
    description: WORKER_TOOLS.skill,
    input,

    async needs(given) {
      if (!isWriting(given)) return [];

      const name = skillName(given.name);
      const address = name && (await runbookAddress(memory, name, named(await shelfNow(), given)));

      return address && (await isReliedOn(memory.notes, address))
        ? [...WRITING_NEEDS, SHARED_NOTE]
        : WRITING_NEEDS;
    },

    async run(given, budget) {
      const shelf = await shelfNow();
      const skill = named(shelf, given);
      const bench = { lease, files: files(), budget };

      if (isWriting(given)) return writeRunbook(bench, given, skill);

      const result = skill ? await load(bench, skill, given.from ?? 0) : search(shelf, given.name, budget);
      return () => result;
    },
  });
}

function named({ skills }: Shelf, given: SkillInput): Skill | undefined {
  const wanted = skillName(given.name);
  return skills.find(({ name }) => name === wanted);
}

/** Models often write "" for an argument that they mean to leave out. */
function isWriting({ body, description }: SkillInput): boolean {
  return Boolean(body?.trim() || description);
}
