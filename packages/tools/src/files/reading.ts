import type { FileHandle } from "node:fs/promises";
import { contentOf } from "../content.ts";
import { type Block, blocksOf } from "../output/blocks.ts";
import type { Mask } from "../secrets/mask.ts";

export interface Reader {
  readonly mask: Mask;
  readonly signal?: AbortSignal | undefined;
  readonly encoding?: string | undefined;
}

/** A file's text as a worker may have it. A value can't be found once it is cut, so it is hidden before anything else. */
export function maskedBlocksOf(
  file: FileHandle,
  { mask, signal, encoding = "utf-8" }: Reader,
): AsyncGenerator<Block> {
  const content = mask.stream(contentOf(file, signal));

  // Both before and after, since the encoding may be the wrong one.
  return blocksOf(encoding === "utf-8" ? content : mask.stream(asUtf8(content, encoding)));
}

async function* asUtf8(content: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding);

  for await (const piece of content) yield Buffer.from(decoder.decode(piece, { stream: true }));
  yield Buffer.from(decoder.decode());
}
