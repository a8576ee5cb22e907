import { ToolError } from "@retinue/runtime";
import {
  describeFault,
  readBundle,
  type SkillFault,
  type SkillSummary,
  saveBundle,
} from "@retinue/runtime/internal";
import { everyItem } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { type JsonFlag, print, printJson, remark, report } from "../terminal/output.ts";
import { counted, oneLine, typedPath } from "../terminal/text.ts";

interface ImportFlags extends ReachFlags {
  readonly group?: string;
  readonly organisation?: boolean;
  readonly replace?: boolean;
}

export async function listSkills(flags: ReachFlags & JsonFlag): Promise<void> {
  let faults: readonly SkillFault[] = [];
  const skills = await withClient(flags, (client) =>
    everyItem(async (query) => {
      const page = await client.skills.list(query);
      faults = page.faults;
      return page;
    }),
  );
  if (flags.json) return printJson({ skills, faults });

  if (skills.length === 0) remark("There are no skills yet.");
  for (const skill of skills) print(entryOf(skill));
  for (const fault of faults) remark(`Not loaded: ${oneLine(describeFault(fault))}`);
}

export async function showSkill(name: string, flags: ReachFlags & JsonFlag): Promise<void> {
  report(flags, await withClient(flags, (client) => client.skills.show(name)), (skill) => {
    const files = skill.files.length > 0 ? `Files in ${skill.folder}: ${skill.files.join(", ")}` : "";

    return [entryOf(skill), skill.body, oneLine(files)].filter(Boolean).join("\n\n");
  });
}

export async function importSkill(folder: string, flags: ImportFlags): Promise<void> {
  const { leftOut, ...bundle } = await readBundle(typedPath(folder)).catch(asCommandError);
  const request = { ...bundle, audience: audienceOf(flags), replace: flags.replace ?? false };
  const imported = await withClient(flags, (client) => client.skills.import(request));

  print(`${imported.name} is now the runbook note:${imported.address}.`);
  if (imported.folder)
    print(`Workers find its ${counted(bundle.files.length, "file")} in ${imported.folder}.`);
  remarkOn(leftOut);
}

export async function exportSkill(name: string, folder: string, flags: ReachFlags): Promise<void> {
  const bundle = await withClient(flags, (client) => client.skills.export(name));
  const location = await saveBundle(bundle, typedPath(folder)).catch(asCommandError);

  print(`Saved ${counted(bundle.files.length + 1, "file")} in ${location}.`);
  remarkOn(bundle.leftOut);
}

function entryOf({ id, source, byAgent, hides, description }: SkillSummary): string {
  const particulars = [source, byAgent && "an agent's word", hides.length > 0 && `hides ${hides.join(", ")}`];

  return `${id} (${oneLine(particulars.filter(Boolean).join("; "))})\n  ${description}`;
}

function audienceOf({ group, organisation }: ImportFlags): string {
  if (group !== undefined) return `group:${group}`;
  return organisation ? "organisation" : "private";
}

function remarkOn(leftOut: readonly string[]): void {
  for (const path of leftOut)
    remark(`Left out, as it is not a file that can be read there: ${oneLine(path)}`);
}

function asCommandError(error: unknown): never {
  throw error instanceof ToolError ? new CommandError(error.message) : error;
}
