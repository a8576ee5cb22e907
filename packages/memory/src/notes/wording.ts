import { dayOf } from "../day.ts";
import { type Block, clipped, costOf, fitted, oneLine, pageOf, type Section, type View } from "../page.ts";
import { excerpt } from "../search/excerpt.ts";
import type { Note, NoteOutline } from "./notes.ts";

const NOTES = "Notes:";
const IN_PART = "shown only in part";
const NAME_TOKENS = 20;
const BACKLINKS_SHOWN = 10;

/** Less room than this holds no useful part of a note. */
const SMALLEST = 16;

/** Notes as a model is shown them, within `budget` tokens. One that had to be cut has the clarity `gist`. */
export function viewOfNotes(notes: readonly Note[], budget: number): View {
  return pageOf([noteSection(notes, new Set(), budget)]);
}

/** Each note may take an equal share of what the ones before it have left. */
export function noteSection(notes: readonly Note[], wanted: ReadonlySet<string>, room: number): Section {
  const blocks: Block[] = [];
  let left = room - costOf(NOTES);

  for (const [rank, note] of notes.entries()) {
    const block = within(note, wanted, left / (notes.length - rank)) ?? within(note, wanted, left);
    if (!block) continue;

    blocks.push(block);
    left -= costOf(block.text);
  }

  return fitted({ heading: NOTES, blocks }, room);
}

export function inFull(note: Note, remarks: readonly string[] = []): Block {
  return {
    text: `${headOf(note, remarks)}\n${quotedMarkdown(note.text)}`,
    item: { id: note.version, text: note.text, clarity: "full", sources: [] },
  };
}

export function byName(note: Note, remarks: readonly string[]): Block {
  return {
    text: headOf(note, remarks),
    item: { id: note.version, text: note.address, clarity: "name", sources: [] },
  };
}

/** The note whole if it fits, and otherwise the stretch that matches best. */
function within(note: Note, wanted: ReadonlySet<string>, room: number): Block | undefined {
  const whole = inFull(note);
  if (costOf(whole.text) <= room) return whole;

  // The marks at the start of each line take room too, so an excerpt of many short lines must shrink further.
  const head = headOf(note, [IN_PART]);
  for (let space = room - costOf(head) - 2; space >= SMALLEST; space *= 0.75) {
    const text = excerpt(note.text, wanted, space);
    const block = `${head}\n${quotedMarkdown(text)}`;
    if (costOf(block) <= room)
      return { text: block, item: { id: note.version, text, clarity: "gist", sources: [] } };
  }

  return undefined;
}

/** What the reader must be able to trust comes before anything that was stored. */
function headOf(note: Note, remarks: readonly string[]): string {
  const caveats = [...caveatsOf(note), ...remarks];
  const children = [...note.children, ...(note.moreChildren ? ["…"] : [])];
  const { backlinks = [] } = note;
  const linking =
    backlinks.length > BACKLINKS_SHOWN ? [...backlinks.slice(0, BACKLINKS_SHOWN), "…"] : backlinks;

  return oneLine(
    [
      caveats.length > 0 ? `- (${caveats.join("; ")})` : "-",
      `note:${note.address}`,
      children.length > 0 ? `(children: ${children.join(", ")})` : "",
      linking.length > 0 ? `(linked from: ${linking.join(", ")})` : "",
    ].join(" "),
  );
}

function caveatsOf({ stale, checkedAt, archived, origin, colleague }: NoteOutline): string[] {
  const name = colleague && clipped(oneLine(colleague.replace(/[()[\];]/g, " ")), NAME_TOKENS);

  return [
    stale && `STALE: unchecked since ${dayOf(checkedAt.getTime())}, so confirm, update or archive it`,
    archived && "archived",
    origin === "agent" && "an agent's word",
    name && `shared by ${name}`,
  ].filter((caveat) => typeof caveat === "string");
}

/** Unlike a passage, a note gets written back, so its indentation and blank lines must survive being shown. */
function quotedMarkdown(text: string): string {
  const lines = text.trimEnd().split("\n");

  return lines.map((line) => `> ${/^[ \t]*/.exec(line)?.[0]}${oneLine(line)}`.trimEnd()).join("\n");
}
