import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Problem } from "./problem.ts";

const CHUNK_BYTES = 256 * 1024;

/** A request's body, kept on disk so that it can be read more than once. */
export interface Upload {
  read(): AsyncIterable<Uint8Array>;
  discard(): Promise<void>;
}

/** The file loses its name before it has a byte, so nobody else can open it and a crash leaves nothing behind. */
export async function receive(request: Request, mostBytes: number): Promise<Upload> {
  const tooLarge = new Problem(413, "too-large", `The file may have at most ${mostBytes / 1024 ** 2} MiB.`);
  if (Number(request.headers.get("content-length")) > mostBytes) throw tooLarge;

  const path = join(tmpdir(), `retinue-${randomUUID()}`);
  const file = await open(path, "ax+", 0o600);

  try {
    await unlink(path);

    let bytes = 0;
    for await (const piece of request.body ?? []) {
      bytes += piece.length;
      if (bytes > mostBytes) throw tooLarge;
      await file.appendFile(piece);
    }
  } catch (error) {
    await file.close();
    throw request.signal.aborted ? new Problem(400, "invalid", "The file did not arrive whole.") : error;
  }

  return { read: () => chunksOf(file), discard: () => file.close() };
}

/** A stream would close the file whenever a reader stopped early. */
async function* chunksOf(file: FileHandle): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(CHUNK_BYTES), position });
    if (bytesRead === 0) return;

    yield buffer.subarray(0, bytesRead);
    position += bytesRead;
  }
}
