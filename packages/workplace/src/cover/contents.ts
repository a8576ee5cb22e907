import type { Memory } from "@retinue/memory";
import { eq } from "drizzle-orm";
import { groupsWhere } from "../groups/belonging.ts";
import { refOf } from "../groups/membership.ts";
import { groups } from "../groups/schema.ts";
import { findEvenIfRemoved } from "../people/finding.ts";
import type { PeopleOptions } from "../people/people.ts";
import { memoryOf } from "../people/person.ts";
import { groupSpace } from "../spaces/reach.ts";
import { filesWhere } from "./files.ts";
import { coverLimits } from "./limits.ts";
import type { Piece } from "./piece.ts";
import type { CoverRow } from "./schema.ts";

/** One thing in a cover's group. It has a label if it tells the agents of the group's members what to do. */
export type Content = Omit<Piece, "id">;

const INSTRUCTIONS = /(^|\/)(AGENTS|SKILL)\.md$/i;

/**
 * What the group holds now, for the colleague to read before they join it. Those with a label come first.
 * Don't call it inside a transaction.
 */
export async function contentsOf(options: PeopleOptions, cover: CoverRow): Promise<Content[]> {
  const { store, ontology, layout } = options;
  if (cover.groupName === null || cover.endedAt) return [];

  const [group] = await groupsWhere(store.db, eq(groups.name, cover.groupName));
  const giver = await findEvenIfRemoved(store.db, cover.giverId);
  if (!group || !giver) throw new Error(`Cover ${cover.id} has lost its group or its giver.`);

  // The giver may have left, and the channel reads the group's notes even then.
  const channel = `channel:${group.id}`;
  const files = await filesWhere(groupSpace(layout, group), () => true);
  const all = [
    ...(await factsFor(memoryOf(ontology, giver.person), refOf(group.name))),
    ...(await notesFor(ontology.as({ agent: channel, person: channel }), refOf(group.name))),
    ...files.slice(0, coverLimits.contents).map(({ source }) => fileContent(source.path)),
  ];

  return [...all.filter(({ label }) => label), ...all.filter(({ label }) => !label)];
}

export function factContent({ text, standing }: { text: string; standing: boolean }): Content {
  return { kind: "fact", title: text, label: standing ? "standing rule" : undefined };
}

export function noteContent(path: string): Content {
  return { kind: "note", title: path, label: path.startsWith("runbooks/") ? "runbook" : undefined };
}

export function fileContent(path: string): Content {
  return { kind: "file", title: path, label: INSTRUCTIONS.test(path) ? "instruction file" : undefined };
}

async function factsFor(memory: Memory, group: string): Promise<Content[]> {
  const { items } = await memory.edges({ group, latest: true, limit: coverLimits.contents });
  return items.filter(({ certain }) => !certain).map(factContent);
}

async function notesFor({ notes }: Memory, audience: string): Promise<Content[]> {
  const listing = { audience, start: coverLimits.searchedText, limit: coverLimits.contents };
  const { items } = await notes.list(listing);

  return items.map(({ path, start }) => ({ ...noteContent(path), detail: start }));
}
