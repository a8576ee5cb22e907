import type { Memory, NoteWriting } from "@retinue/memory";
import {
  pathOf,
  readSkill,
  type SkillText,
  skillLimits,
  skillName,
  ToolError,
  writeSkill,
} from "@retinue/tools/internal";
import { answered, type Commit } from "../loop/action.ts";
import { checkForSecrets, refused, withLookalikes, workersOccasion } from "../notes/writing.ts";
import type { CallResult } from "../session/log.ts";
import type { SkillInput } from "./action.ts";
import { contentsOf } from "./contents.ts";
import { answersIn, type Bench } from "./loading.ts";
import { RUNBOOKS, type Skill } from "./shelf.ts";
import { heldBack, NOT_WRITTEN, unread, written } from "./skills.prompt.ts";

/** That of the runbook that has the name. A new one goes where the agent shares, and stands in front of a folder. */
export async function runbookAddress(
  memory: Memory,
  name: string,
  before: Skill | undefined,
): Promise<string> {
  if (before?.home.kind === "runbook") return before.home.note.address;

  return `${RUNBOOKS}/${name}@${(await memory.shares()) ?? "private"}`;
}

export async function writeRunbook(
  bench: Bench,
  given: SkillInput,
  before: Skill | undefined,
): Promise<Commit> {
  const { lease, files, budget } = bench;
  const { memory } = lease.conversation;
  const home = before?.home;

  // Memory makes this check for a runbook.
  if (home?.kind === "file" && !(await files.hasRead(await files.locate(pathOf(home.file))))) {
    throw new ToolError(unread(pathOf(home.file)));
  }

  const draft = await draftOf(given, before && (await contentsOf(memory.notes, before)));
  const text = await writeSkill(draft);
  // Not in the text, where YAML may fold a value or quote it.
  await checkForSecrets(lease, JSON.stringify(draft));

  const address = await runbookAddress(memory, draft.name, before);

  // A worker that has been shown the lookalikes and writes again means it. That spares every prompt an argument.
  const anyway = answersIn(lease.window).some((answer) => answer.startsWith(heldBack(draft.name)));

  return async ({ tx }) => {
    const changes = memory.notes.byAgent(tx, workersOccasion(lease));
    const writing = await changes.write({ address, text, anyway }).catch(refused);

    return resultOf(writing, draft.name, budget);
  };
}

/** What the model leaves out stays as it was, like the fields that it is never shown. */
async function draftOf(given: SkillInput, before: SkillText | undefined): Promise<SkillText> {
  const name = skillName(given.name);
  if (name === undefined) throw new ToolError(NOT_WRITTEN.name);

  // A model that knows the format may give a whole SKILL.md as the body.
  const reading = await readSkill(given.body ?? "", name);
  const inner = reading.kind === "read" ? reading.skill : undefined;

  const description = given.description || inner?.description || before?.description;
  const body = (inner?.body ?? given.body)?.trim();
  if (!body) throw new ToolError(NOT_WRITTEN.body);
  if (!description || (description !== before?.description && description.length > skillLimits.description)) {
    throw new ToolError(NOT_WRITTEN.description);
  }

  return { name, description, body, others: before?.others ?? {} };
}

function resultOf(writing: NoteWriting, name: string, budget: number): CallResult {
  if (writing.kind === "held-back") return withLookalikes(heldBack(name), writing.lookalikes, budget);

  const { kind, note } = writing;
  return { ...answered(written(kind, note)), shown: [{ id: note.version, clarity: "full" }] };
}
