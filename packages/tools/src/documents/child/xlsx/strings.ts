import { childOf, childrenOf, type Element, textOf } from "../xml.ts";

// A workbook writes a character that XML can't hold as _x000B_, and so must escape text that looks like that.

/** The text of a shared or an inline string: all its runs, without the phonetic guides. */
export function stringOf(item: Element | undefined): string {
  const runs = [item, ...childrenOf(item, "r")];
  return decoded(runs.map((run) => textOf(childOf(run, "t"))).join(""));
}

export function decoded(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

export function encoded(text: string): string {
  return text.replace(
    /_(?=x[\dA-Fa-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
  );
}
