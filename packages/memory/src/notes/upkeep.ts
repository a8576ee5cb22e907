import type { Place } from "./address.ts";
import {
  append,
  checkMayChange,
  checkSeen,
  type Editor,
  existing,
  originOf,
  refusal,
  reread,
} from "./change.ts";
import type { Note } from "./notes.ts";

export async function confirm(editor: Editor, place: Place, over: string | undefined): Promise<Note> {
  const note = await existing(editor, place, over);
  checkMayChange(editor, note);
  if (note.archived) throw refusal("conflict", note, "it is archived");

  const origin = originOf(editor, note);
  if (editor.occasion) checkSeen(editor, note, over);

  return append(editor, note, note, { kind: "confirmed", origin });
}

export async function setArchived(
  editor: Editor,
  place: Place,
  over: string | undefined,
  archived: boolean,
): Promise<Note> {
  const note = await existing(editor, place, over);
  checkMayChange(editor, note);

  // Subscribers pass over what an agent did unasked, so a person who repeats it does add something.
  const origin = originOf(editor, note);
  const endorses = archived && origin === "person" && note.changedBy === "agent";
  if (note.archived === archived && !endorses) return reread(editor, note);

  return append(editor, note, note, { kind: archived ? "archived" : "restored", origin });
}
