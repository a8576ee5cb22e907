import { addSpan, type Finder, LONGEST_PART, type Span } from "./finder.ts";
import { countWhile } from "./sorted.ts";

/** A text, perhaps with something left out, and the way back to places in the original. */
interface Reading {
  readonly text: string;
  placeOf(index: number): number;
}

/** The end of a full line of base64, which is wrapped at 64 or 76 columns. Or half of one, as a stream pauses. */
const WRAP = /\r?\n(?<=[A-Za-z\d+/]{64}\r?\n)|\r$/g;

const CONTINUATION = /[\x80-\xbf]/;

/** What a stream keeps of the text that it has passed on: a part that is under way, and the line before that. */
const REMEMBERED = 2 * LONGEST_PART;

/** Where targets stand, in order and with no overlap. */
export function spansIn(text: string, finders: readonly Finder[]): Span[] {
  const found = readingsOf(text).flatMap(({ text, placeOf }) =>
    finders
      .flatMap((finder) => finder.spansIn(text))
      .map(({ start, end, mark }) => ({ start: placeOf(start), end: placeOf(end - 1) + 1, mark })),
  );

  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start || b.end - a.end)) addSpan(spans, span);
  return spans;
}

/** Each line of a span gives way to a mark, so the lines after it keep their numbers. */
export function marked(text: string, spans: readonly Span[], from = 0, until = text.length): string {
  let done = "";
  let at = from;

  for (const { start, end, mark } of spans.filter((span) => span.end > from && span.start < until)) {
    // A line that began before `from` has had its mark.
    const hidden = start < from ? text.slice(from, end).replace(/^[^\r\n]+/, "") : text.slice(start, end);
    done += text.slice(at, start) + hidden.replace(/[^\r\n]+/g, () => mark);
    at = end;
  }
  return done + text.slice(at, until);
}

/** Holds back an end in which a target could be under way, whether or not one is. */
export async function* markedPieces(
  pieces: AsyncIterable<string>,
  finders: readonly Finder[],
): AsyncGenerator<string> {
  const crossesLines = finders.some((finder) => finder.crossesLines);
  let text = "";
  let from = 0;

  for await (const piece of pieces) {
    text += piece;
    const spans = spansIn(text, finders);
    const doubt = doubtIn(text, crossesLines);
    const until = Math.max(from, spans.find(({ start, end }) => start < doubt && doubt < end)?.end ?? doubt);
    yield marked(text, spans, from, until);

    from = Math.min(until, REMEMBERED);
    text = text.slice(until - from);
  }
  yield marked(text, spansIn(text, finders), from);
}

/**
 * Where a target could begin that goes on after the text. It must not look at the targets: a reader who saw what was
 * held back could then test a guess at one, a character at a time.
 */
function doubtIn(text: string, crossesLines: boolean): number {
  const end = text.slice(-REMEMBERED);

  const doubts = readingsOf(end).map(({ text, placeOf }) => {
    const lastLine = crossesLines ? 0 : Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1;
    return placeOf(Math.max(lastLine, characterStart(text, text.length - LONGEST_PART)));
  });
  return text.length - end.length + Math.min(...doubts);
}

/** Of the character of UTF-8 that a byte is in. Half of one would be shown garbled. */
function characterStart(bytes: string, at: number): number {
  return [at, at - 1, at - 2, at - 3].find((place) => !CONTINUATION.test(bytes.charAt(place))) ?? at;
}

/** As it is, and with any wrapped base64 joined up. */
function readingsOf(text: string): Reading[] {
  const plain: Reading = { text, placeOf: (index) => index };
  const wraps: { at: number; leftOut: number }[] = [];

  const joined = text.replace(WRAP, (wrap: string, place: number) => {
    const before = wraps.at(-1)?.leftOut ?? 0;
    wraps.push({ at: place - before, leftOut: before + wrap.length });
    return "";
  });
  if (wraps.length === 0) return [plain];

  function placeOf(index: number): number {
    return index + (wraps[countWhile(wraps, ({ at }) => at <= index) - 1]?.leftOut ?? 0);
  }
  return [plain, { text: joined, placeOf }];
}
