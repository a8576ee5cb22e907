import { randomUUID } from "node:crypto";
import { open, unlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contentOf } from "@retinue/tools";
import { Problem } from "./problem.ts";

/** A request's body, kept on disk so that it can be read more than once. */
export interface Upload {
  read(): AsyncIterable<Uint8Array>;
  discard(): Promise<void>;
}

/** A request's body as it comes. One that says it is too large is refused before a byte of it is read. */
export function bodyWithin(request: Request, mostBytes: number): AsyncIterable<Uint8Array> {
  const tooLarge = new Problem(413, "too-large", `The file may have at most ${mostBytes / 1024 ** 2} MiB.`);
  if (Number(request.headers.get("content-length")) > mostBytes) throw tooLarge;

  async function* pieces(): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    try {
      for await (const piece of request.body ?? []) {
        bytes += piece.length;
        if (bytes > mostBytes) break;
        yield piece;
      }
    } catch {
      throw new Problem(400, "invalid", "The file did not arrive whole.");
    }
    if (bytes > mostBytes) throw tooLarge;
  }
  return pieces();
}

/** The file loses its name before it has a byte, so nobody else can open it and a crash leaves nothing behind. */
export async function receive(request: Request, mostBytes: number): Promise<Upload> {
  const body = bodyWithin(request, mostBytes);
  const path = join(tmpdir(), `retinue-${randomUUID()}`);
  const file = await open(path, "ax+", 0o600);

  try {
    await unlink(path);
    await writeFile(file, body);
  } catch (error) {
    await file.close();
    throw error;
  }

  return { read: () => contentOf(file), discard: () => file.close() };
}
