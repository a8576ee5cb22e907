// Both processes use these, so they import nothing.

const MOST_LISTED = 8;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few, and how many more there are. */
export function listed(items: readonly (string | number)[], most = MOST_LISTED): string {
  const more = items.length > most ? ` and ${items.length - most} more` : "";
  return items.slice(0, most).join(", ") + more;
}

export function abridged(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text;
}

/** A piece of a document, short enough for a note. */
export function quoted(text: string, longest = 60): string {
  return JSON.stringify(abridged(text, longest));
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
