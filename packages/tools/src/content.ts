import { type FileHandle, open } from "node:fs/promises";

const PIECE_BYTES = 64 * 1024;

/** A file from its start, as often as is wanted. A stream would close it whenever its reader stopped early. */
export async function* contentOf(file: FileHandle, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; ) {
    signal?.throwIfAborted();
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(PIECE_BYTES), position });
    if (bytesRead === 0) return;

    yield buffer.subarray(0, bytesRead);
    position += bytesRead;
  }
}

/** Opens the file only once it is read, so content that is handed on and never used holds nothing open. */
export async function* contentAt(location: string, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const file = await open(location);
  try {
    yield* contentOf(file, signal);
  } finally {
    await file.close();
  }
}
