import type { Conversation } from "../conversation/conversation.ts";
import { type Shelf, shelfOf } from "./shelf.ts";

/** Descriptions are masked here, before any is searched or shortened, since either could reach inside a value. */
export async function workersShelf({ memory, spaces, secrets, parts }: Conversation): Promise<Shelf> {
  const { skills, faults } = await shelfOf(parts.store.db, { notes: memory.notes, spaces });
  const mask = await secrets.mask();

  return { skills: skills.map((skill) => ({ ...skill, description: mask.text(skill.description) })), faults };
}
