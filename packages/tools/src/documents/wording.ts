// Both processes use these, so they import nothing.

const MOST_LISTED = 8;

export const LONGEST_QUOTE = 60;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few, and how many more there are. */
export function listed(items: readonly (string | number)[], most = MOST_LISTED): string {
  const more = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + more;
}

/** The text must have been masked, unless a model wrote it. */
export function abridged(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text;
}

/** What a model wrote, short enough for a note. A document's own words go through `quotationOf`. */
export function quoted(text: string): string {
  return JSON.stringify(abridged(text, LONGEST_QUOTE));
}

/** What Retinue says of a document, as one line that is set apart from the document's own words. */
export function bracketed(sentences: readonly string[]): string {
  return sentences.length > 0 ? `[${sentences.join(" ")}]\n` : "";
}

/** The letters of a column, which counts from one. */
export function columnName(column: number): string {
  const before = column > 26 ? columnName(Math.floor((column - 1) / 26)) : "";
  return before + String.fromCharCode(65 + ((column - 1) % 26));
}
