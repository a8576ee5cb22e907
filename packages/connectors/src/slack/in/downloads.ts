import { type Desk, HarnessError } from "@retinue/harness/internal";
import { oneLine } from "@retinue/harness/internal/office";
import { type Bot, isFileHost, MOST_FILE_BYTES } from "../bot.ts";
import type { SharedFile } from "./shapes.ts";

export interface Fetched {
  readonly paths: string[];
  /** A sentence for each file that was left behind. */
  readonly faults: string[];
}

const TIMEOUT_MS = 120_000;
const TOO_LARGE = `It is over ${MOST_FILE_BYTES / 1024 / 1024} MiB, which is the limit. Attach it in the web app.`;

export async function fetchFiles(
  bot: Bot,
  writerId: string,
  files: readonly SharedFile[],
  cabinet: Desk["files"],
): Promise<Fetched> {
  const fetched: Fetched = { paths: [], faults: [] };

  for (const file of files) {
    const name = file.name || "file";
    try {
      fetched.paths.push((await cabinet.upload(name, await download(bot, file))).path);
    } catch (error) {
      if (!(error instanceof HarnessError) || bot.signal.aborted) throw error;

      // Before it is cut, which could leave part of a value.
      const masked = (await bot.vault.mask(writerId)).text(name);
      fetched.faults.push(`The file "${oneLine(masked, 100)}" was not taken from Slack. ${error.message}`);
    }
  }
  return fetched;
}

async function download(
  bot: Bot,
  { url_private_download: url, size = 0, mode }: SharedFile,
): Promise<Buffer> {
  if (size > MOST_FILE_BYTES) throw new HarnessError("too-large", TOO_LARGE);
  if (!url || mode === "external" || !isFileHost(bot, url))
    throw new HarnessError("invalid", "Slack holds only a link to it. Upload the file itself.");

  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunksAt(bot, url)) {
    bytes += chunk.length;
    if (bytes > MOST_FILE_BYTES) throw new HarnessError("too-large", TOO_LARGE);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function* chunksAt(bot: Bot, url: string): AsyncGenerator<Uint8Array> {
  try {
    const response = await responseFrom(bot, url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);

    yield* response.body ?? [];
  } catch (error) {
    throw new HarnessError(
      "unavailable",
      `The download failed (${(error as Error).message}). Send it again.`,
    );
  }
}

/** Enterprise Grid redirects once, to a second file host. The token follows nowhere else. */
async function responseFrom(bot: Bot, url: string, mayRedirect = true): Promise<Response> {
  const response = await fetch(url, {
    headers: { authorization: `Bearer ${bot.tokens.botToken}` },
    redirect: "manual",
    signal: AbortSignal.any([bot.signal, AbortSignal.timeout(TIMEOUT_MS)]),
  });
  const next = response.headers.get("location") ?? "";
  if (!mayRedirect || !isFileHost(bot, next)) return response;

  await response.body?.cancel();
  return responseFrom(bot, next, false);
}
