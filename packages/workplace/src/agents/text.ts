import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";

/** A text as it is kept, however it was saved. */
export function tidyText(written: string): string {
  const text = written
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n")
    .toWellFormed()
    .trimEnd();
  return text && `${text}\n`;
}

/** A tidy text, with each line ending as the first line of `saved` does. */
export function withLineEndsOf(saved: string, text: string): string {
  const [lineEnd = "\n"] = /\r\n?|\n/.exec(saved) ?? [];
  return text.replaceAll("\n", lineEnd);
}

/** UTF-8, unless a byte-order mark says otherwise. What can't be decoded becomes U+FFFD. */
export async function decoded(bytes: Buffer): Promise<string> {
  const { decodeBuffer } = await import("encoding-sniffer");
  return decodeBuffer(bytes, { transportLayerEncodingLabel: "utf-8" });
}

/** `head` ends with the line that closes the front matter, so no instructions can become part of that. */
export function withInstructions(head: string, instructions: string): string {
  return tidyText(head ? `${head}\n\n${instructions}` : instructions);
}

export function unifiedDiff(handle: string, before: string, after: string): string {
  const file = `${handle}.md`;
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };

  return createTwoFilesPatch(file, file, before, after, undefined, undefined, options);
}
