import { isUtf8 } from "node:buffer";
import { divide, type Fields, type Flaw, flaw, joined } from "./front-matter.ts";

/** A SKILL.md, as the Agent Skills format has it. */
export interface SkillText {
  readonly name: string;
  readonly description: string;
  readonly body: string;
  /** The rest of its front matter. It is kept and never acted on, so `allowed-tools` grants nothing. */
  readonly others: Fields;
}

export type SkillReading = { readonly kind: "read"; readonly skill: SkillText } | Flaw;

export const SKILL_FILE = "SKILL.md";

export const skillLimits = { name: 64, description: 1024, bytes: 400_000 } as const;

const OTHER_FIELDS = ["license", "compatibility", "allowed-tools"];

export function isSkillFile(name: string): boolean {
  return name.toUpperCase() === SKILL_FILE.toUpperCase();
}

/** The format's spelling of a name: lower case, with single hyphens. Undefined if it has none. */
export function skillName(written: string): string | undefined {
  const words = written
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  const name = words?.join("-");

  return name !== undefined && name.length <= skillLimits.name ? name : undefined;
}

/** A skill that gives no name has its folder's. */
export async function readSkill(text: string, folderName: string): Promise<SkillReading> {
  const division = await divide(text);
  if (division.kind === "flawed") return division;
  if (division.kind === "plain") {
    return flaw(1, 'it must start with front matter: a name and a description, between two lines of "---"');
  }

  return fromFields(division.fields, division.body, folderName);
}

/** A runbook's name is where it is kept. One with no front matter is described by its first line. */
export async function readRunbook(text: string, name: string): Promise<SkillReading> {
  const division = await divide(text);
  if (division.kind === "flawed") return division;

  const { body } = division;
  const firstLine = body.split("\n", 1)[0]?.replace(/^#+\s/, "");
  const fields = division.kind === "plain" ? { description: firstLine } : division.fields;

  return fromFields({ ...fields, name }, body, name);
}

export function textOfSkill(bytes: Buffer): string | Flaw {
  if (isUtf8(bytes)) return bytes.toString();

  const lines = bytes.toString().split("\n");
  const line = lines.findIndex((text) => text.includes("\uFFFD")) + 1;
  return flaw(line, "this is not UTF-8. Save the file as that");
}

export function writeSkill({ name, description, body, others }: SkillText): Promise<string> {
  return joined({ name, description, ...others }, body);
}

/** The same skill within the format's rules. What they have no place for moves into `metadata`. */
export function conforming({ name, description, body, others }: SkillText): SkillText {
  const { metadata = {}, ...rest } = others;
  const fields = Object.entries(rest);

  const characters = [...description];
  const isLong = characters.length > skillLimits.description;

  const extras = [
    ...Object.entries(isMapping(metadata) ? metadata : { metadata }),
    ...fields.filter(([key]) => !OTHER_FIELDS.includes(key)),
    ...(isLong ? [["whole-description", description]] : []),
  ].map(([key, value]) => [key, typeof value === "string" ? value : JSON.stringify(value)]);

  return {
    name,
    description: characters.slice(0, skillLimits.description).join(""),
    body,
    others: {
      ...Object.fromEntries(fields.filter(([key]) => OTHER_FIELDS.includes(key))),
      ...(extras.length > 0 && { metadata: Object.fromEntries(extras) }),
    },
  };
}

function fromFields(fields: Fields, body: string, folderName: string): SkillReading {
  const { name: given, description, ...others } = fields;

  const name = skillName(typeof given === "string" && given.trim() !== "" ? given : folderName);
  if (name === undefined)
    return flaw(1, `its name must have 1 to ${skillLimits.name} letters, digits and hyphens`);

  if (typeof description !== "string" || description.trim() === "") {
    return flaw(1, 'the front matter needs "description:", with a text that says when to use the skill');
  }

  return {
    kind: "read",
    skill: { name, description: description.replace(/\s+/g, " ").trim(), body, others },
  };
}

function isMapping(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
