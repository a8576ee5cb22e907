import type { Lens } from "../lens.ts";
import type { Section } from "../page.ts";
import { described } from "./reading.ts";
import { notesMatching } from "./search.ts";
import { noteSection } from "./wording.ts";

/** The most that notes take of recall's budget. */
const SHARE = 0.3;
const MOST_NOTES = 4;

export async function recalledNotes(
  lens: Lens,
  wanted: ReadonlySet<string>,
  budget: number,
): Promise<Section> {
  const found = await notesMatching(lens, wanted, MOST_NOTES);

  return noteSection(await described(lens, found), wanted, budget * SHARE);
}
