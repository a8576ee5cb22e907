import type { Lens } from "../lens.ts";
import { type Block, costOf, oneLine, quoted } from "../page.ts";
import { itemIdOf, type Passage, passagesByKey } from "../records/passages.ts";
import { excerpt } from "../search/excerpt.ts";

/** Less room than this holds no part of a passage. */
const SMALLEST = 24;

/** Texts are fetched a few at a time, since each can be megabytes long and few will fit. */
const FETCHED_AT_ONCE = 16;

export interface Quotable extends Passage {
  /** As an item. */
  readonly id: string;
}

/** Reads passages by key. It looks ahead, so it is quickest when asked in the given order. */
export function readerOf(
  lens: Lens,
  order: readonly number[],
): (key: number) => Promise<Quotable | undefined> {
  let fetched: Quotable[] = [];

  return async (wanted) => {
    if (!fetched.some(({ key }) => key === wanted)) {
      const start = order.indexOf(wanted);
      const found = await passagesByKey(lens, order.slice(start, start + FETCHED_AT_ONCE));
      fetched = found.map((passage) => ({ ...passage, id: itemIdOf(lens, passage) }));
    }

    return fetched.find(({ key }) => key === wanted);
  };
}

/** A passage word for word, or the stretch of it that matches best, if either fits in `room`. */
export function verbatim(passage: Quotable, wanted: ReadonlySet<string>, room: number): Block | undefined {
  const head = headOf(passage);
  const space = room - costOf(head);

  // The marks at the start of each line take room too, so an excerpt of many short lines must shrink further.
  let text = excerpt(passage.text, wanted, space - 2);
  while (costOf(quoted(text)) > space && text.length > SMALLEST) {
    text = excerpt(text, new Set(), (costOf(text) * 3) / 4);
  }

  const isWhole = text === passage.text;
  if (costOf(quoted(text)) > space || (!isWhole && space < SMALLEST)) return undefined;

  return {
    text: `${head}\n${quoted(text)}`,
    item: { id: passage.id, text, clarity: isWhole ? "full" : "gist", sources: [passage.ref] },
  };
}

function headOf({ ref, speaker, origin, about }: Passage): string {
  const caveat = origin === "outside" ? "(hearsay) " : "";
  const particulars = [speaker ?? origin, ...(about ? [`about ${about}`] : [])];

  return oneLine(`- ${caveat}[${ref}] ${particulars.join(", ")}`);
}
