import { estimateTokens } from "@retinue/models";

export const LONGEST_DESCRIPTION = 2000;

/** The start of a server's text, on one line and with no control characters. The text must have been masked. */
export function clipped(text: string, characters: number): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return (line.length > characters ? `${line.slice(0, characters).trimEnd()}…` : line).toWellFormed();
}

/** The first lines, as many as fit in `tokens` together. */
export function fitting(lines: readonly string[], tokens: number): string[] {
  let left = tokens;
  const end = lines.findIndex((line) => {
    left -= estimateTokens(line) + 1;
    return left < 0;
  });

  return lines.slice(0, end < 0 ? undefined : end);
}
