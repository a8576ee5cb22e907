import { datesIn, localDayOf } from "../day.ts";
import { oneLine } from "../page.ts";
import { idOf } from "../records/refs.ts";
import { placeOf, TASKS } from "./address.ts";
import { type Editor, held, refusal, reread } from "./change.ts";
import { noteLimits } from "./limits.ts";
import type { Decision, Note } from "./notes.ts";
import { write } from "./write.ts";

const HEADING = "## Decisions";

/** The note is read under its audience's lock, so of two decisions at once neither is lost. */
export async function decide(editor: Editor, { on, text, why, timezone }: Decision): Promise<Note> {
  const address = "task" in on ? `${TASKS}/${idOf(on.task)}` : on.address;
  const place = placeOf(editor, address);

  if ([text, why].some((part) => part.trim() === "" || part.length > noteLimits.decision)) {
    throw refusal(
      "invalid",
      place,
      `a decision and its reason must each have from 1 to ${noteLimits.decision} characters`,
    );
  }

  const note = await held(editor, place);
  if (note?.archived) throw refusal("conflict", note, "it is archived");

  const entry = `- ${localDayOf(editor.now.getTime(), datesIn(timezone))}: ${oneLine(text)} (why: ${oneLine(why)})`;
  const about = "task" in on && !note ? [on.task] : undefined;
  const draft = { address, text: withDecision(note?.text ?? "", entry), about, over: note?.id, anyway: true };

  await write(note?.origin === "agent" ? unasked(editor) : editor, draft);
  return reread(editor, place);
}

/** A person who asks for a decision to be noted has not thereby vouched for what an agent wrote above it. */
function unasked(editor: Editor): Editor {
  return { ...editor, occasion: editor.occasion && { ...editor.occasion, isAskedFor: () => false } };
}

/** At the end of the section of decisions, which is started at the end of the note if there is none. */
function withDecision(text: string, entry: string): string {
  const lines = text.trimEnd().split(/\r?\n/);
  if (lines.includes(entry)) return text;

  const start = lines.findIndex((line) => /^#{1,6} +decisions *$/i.test(line));
  if (start < 0) return [text.trimEnd(), HEADING, entry].filter(Boolean).join("\n\n");

  const next = lines.findIndex((line, place) => place > start && /^#{1,6} /.test(line));
  const last = lines.slice(0, next < 0 ? undefined : next).findLastIndex((line) => line.trim() !== "");

  return lines.toSpliced(last + 1, 0, entry).join("\n");
}
