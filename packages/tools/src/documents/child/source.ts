import { fstatSync, readSync } from "node:fs";
import { SOURCE_DESCRIPTOR } from "../job.ts";

// Every read names its position, since the descriptor's own is shared with the runtime.

const PIECE_BYTES = 64 * 1024;

/** The start of the job's file, or all of it. */
export function sourceBytes(most: number = fstatSync(SOURCE_DESCRIPTOR).size): Buffer {
  return bytesAt(0, most);
}

export function* sourcePieces(): Generator<Buffer> {
  for (let position = 0; ; ) {
    const piece = bytesAt(position, PIECE_BYTES);
    if (piece.length === 0) return;

    yield piece;
    position += piece.length;
  }
}

function bytesAt(position: number, most: number): Buffer {
  const bytes = Buffer.alloc(most);
  return bytes.subarray(0, readSync(SOURCE_DESCRIPTOR, bytes, 0, most, position));
}
