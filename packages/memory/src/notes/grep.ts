import { RE2JS, RE2JSException } from "re2js";
import type { Lens } from "../lens.ts";
import { MemoryError } from "../memory-error.ts";
import { checkedLimit, type Paged, paged } from "../paging.ts";
import { addressOf, placeOf } from "./address.ts";
import { type Current, currentAt } from "./current.ts";
import { noteLimits } from "./limits.ts";
import type { NoteGrep, NoteLine } from "./notes.ts";
import { subtree } from "./tree.ts";

/** One page reads at most about this much, so that no pattern can hold the process for long. */
const MOST_CHARACTERS = 1_000_000;
const MOST_NOTES = 2_000;
const NOTES_AT_ONCE = 50;

const LINE_SHOWN = 300;
const BEFORE_MATCH = 100;

/** The last line that has been searched. */
type Cursor = Pick<NoteLine, "address" | "line">;

export async function grep(lens: Lens, query: NoteGrep): Promise<Paged<NoteLine>> {
  const pattern = compiled(query);
  const limit = checkedLimit("notes", query.limit);
  const from = query.after === undefined ? undefined : cursorIn(query.after);
  const found: NoteLine[] = [];
  const read = { notes: 0, characters: 0 };

  for await (const note of notesFrom(lens, query, from)) {
    const address = addressOf(note);
    const lines = note.text.split(/\r?\n/);
    const searched = address === from?.address ? from.line : 0;

    for (let line = searched + 1; line <= lines.length && found.length <= limit; line++) {
      const text = matchIn(lines[line - 1] ?? "", pattern);
      if (text !== undefined) found.push({ address, line, text });
    }
    if (found.length > limit) break;

    read.notes += 1;
    read.characters += note.text.length;
    if (read.notes >= MOST_NOTES || read.characters >= MOST_CHARACTERS) {
      return { items: found, next: written({ address, line: lines.length }) };
    }
  }

  return paged(found, limit, written);
}

/** The live notes, from the one in which the last page ended. */
async function* notesFrom(lens: Lens, { under, audience }: NoteGrep, from?: Cursor): AsyncIterable<Current> {
  if (from) yield* (await currentAt(lens, [placeOf(lens, from.address)])).filter(({ archived }) => !archived);

  for (let after = from?.address; ; ) {
    const notes = await subtree(lens, { under, audience, after, start: noteLimits.text }, NOTES_AT_ONCE);
    yield* notes;

    const last = notes[NOTES_AT_ONCE - 1];
    if (!last) return;
    after = addressOf(last);
  }
}

function matchIn(line: string, pattern: RE2JS): string | undefined {
  if (!pattern.test(line)) return undefined;
  if (line.length <= LINE_SHOWN) return line;

  const matcher = pattern.matcher(line);
  const start = matcher.find() ? Math.max(0, matcher.start() - BEFORE_MATCH) : 0;
  const end = start + LINE_SHOWN;

  return `${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`;
}

/** The engine never backtracks, since this runs in the process that serves chat. */
function compiled({ pattern, regex }: NoteGrep): RE2JS {
  if (pattern === "" || pattern.length > noteLimits.pattern) {
    throw invalid(`a pattern must have from 1 to ${noteLimits.pattern} characters`);
  }

  const source = regex ? pattern : RE2JS.quote(pattern);
  const hasCapital = /\p{Lu}/u.test(source.replace(/\\./g, ""));

  try {
    return RE2JS.compile(source, hasCapital ? 0 : RE2JS.CASE_INSENSITIVE);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw invalid(`${error.message}. Look-around and back-references are not supported`);
  }
}

function written({ line, address }: Cursor): string {
  return `${line}:${address}`;
}

function cursorIn(after: string): Cursor {
  const [, line, address] = /^(\d+):(.+)$/.exec(after) ?? [];
  if (address === undefined) throw invalid("after must be the `next` of the page before");

  return { line: Number(line), address };
}

function invalid(cause: string): MemoryError {
  return new MemoryError("invalid", "grep", cause);
}
