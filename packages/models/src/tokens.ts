/**
 * A cautious count for one image of at most 1568 px on its long side. A square of that size is 3,136 tokens
 * to Claude, and 2,401 patches at OpenAI, whose small models count it as up to 3,779 tokens.
 */
export const IMAGE_TOKENS = 4_000;

/** Weights are whole eighths of a token, so that sums are exact. */
const EIGHTHS = 8;

const ASCII_WEIGHTS = Uint8Array.from({ length: 0x80 }, (_, code) => asciiWeight(String.fromCharCode(code)));

/**
 * A tokenizer-free estimate, meant to err on the high side. It is never under a quarter of the length,
 * and the estimate of a concatenation never exceeds the sum of its parts' estimates.
 */
export function estimateTokens(text: string): number {
  let total = 0;
  for (let index = 0; index < text.length; index++) total += weight(text.charCodeAt(index));

  return Math.ceil(total / EIGHTHS);
}

/** The longest start of `text` that fits in `tokens`. It never splits a character. */
export function headWithin(text: string, tokens: number): string {
  let room = Math.floor(tokens) * EIGHTHS;
  let end = 0;

  for (; end < text.length; end++) {
    room -= weight(text.charCodeAt(end));
    if (room < 0) break;
  }

  return text.slice(0, splitsPair(text, end) ? end - 1 : end);
}

/** The longest end of `text` that fits in `tokens`. It never splits a character. */
export function tailWithin(text: string, tokens: number): string {
  let room = Math.floor(tokens) * EIGHTHS;
  let start = text.length;

  for (; start > 0; start--) {
    room -= weight(text.charCodeAt(start - 1));
    if (room < 0) break;
  }

  return text.slice(splitsPair(text, start) ? start + 1 : start);
}

function splitsPair(text: string, index: number): boolean {
  return (text.codePointAt(index - 1) ?? 0) > 0xffff;
}

/** A code unit weighs the same wherever it stands, which is what lets budgets be added up. */
function weight(unit: number): number {
  if (unit < 0x80) return ASCII_WEIGHTS[unit] ?? EIGHTHS;

  const isGreekToArabic = unit >= 0x370 && unit < 0x700;
  if (isGreekToArabic) return 4;

  // Accents break a word up. CJK takes a token or more, and an emoji is two units.
  return unit < 0x800 ? 8 : 10;
}

/** Lower-case words merge into long tokens. Capitals, digits and signs mark text that doesn't: data and code. */
function asciiWeight(character: string): number {
  if (/[a-z ]/.test(character)) return 2;
  if (/[A-Z]/.test(character)) return 7;
  if (/[!-~\t\n\r]/.test(character)) return 6;
  return 8;
}
