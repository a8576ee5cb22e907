/** A tokenizer-free estimate, meant to err on the high side. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 3);
}

/** The longest start of `text` that fits in `tokens`. It never splits a character. */
export function headWithin(text: string, tokens: number): string {
  return text.slice(0, Math.max(0, tokens)).toWellFormed();
}

/** The longest end of `text` that fits in `tokens`. It never splits a character. */
export function tailWithin(text: string, tokens: number): string {
  return text.slice(Math.max(0, text.length - tokens)).toWellFormed();
}
