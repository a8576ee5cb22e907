import { createHash } from "node:crypto";
import { posix } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { type Desk, HarnessError } from "@retinue/harness/internal";
import { and, eq } from "drizzle-orm";
import { isFileHost, MOST_FILE_BYTES } from "../bot.ts";
import { uploads } from "../schema.ts";
import { nothingIf, SlackTrouble, troubleOfStatus, UNREACHABLE } from "../trouble.ts";
import type { Errand } from "./posting.ts";

const MOST_FILES = 10;
const LOOKS = 4;
const LOOK_MS = 3000;
const TIMEOUT_MS = 300_000;

/** Shares the last few of these files, less those that the thread has as they are now. */
export async function shareFiles(
  errand: Errand,
  cabinet: Desk["files"],
  paths: readonly string[],
  thread: string | undefined,
): Promise<void> {
  let isAnyTooLarge = false;

  for (const path of paths.slice(-MOST_FILES)) {
    const content = await contentOf(cabinet, path);

    if (content.length > MOST_FILE_BYTES) isAnyTooLarge = true;
    else if (content.length > 0) await share(errand, posix.basename(path), content, thread);
  }

  if (isAnyTooLarge) {
    const cause = `It is over ${MOST_FILE_BYTES / 1024 / 1024} MiB, which is the limit. Download it in the web app.`;
    throw new SlackTrouble({ kind: "failed", cause });
  }
}

/** A file can carry no metadata. So its id is on record before it is shared, and Slack is asked about that. */
export async function share(
  errand: Errand,
  name: string,
  content: Buffer,
  thread: string | undefined,
): Promise<void> {
  const { store, web, room } = errand;
  const digest = createHash("sha256").update(`${thread}\0${name}\0`).update(content).digest("hex");
  const its = and(eq(uploads.roomId, room.id), eq(uploads.digest, digest));

  const [earlier] = await store.db.select().from(uploads).where(its);
  if (earlier?.isShared) return;

  if (!earlier || !(await isShared(errand, earlier.fileId))) {
    const fileId = await upload(errand, name, content);
    await store.db
      .insert(uploads)
      .values({ roomId: room.id, digest, fileId, isShared: false })
      .onConflictDoUpdate({ target: [uploads.roomId, uploads.digest], set: { fileId } });

    const place = thread ? { channel_id: room.channel, thread_ts: thread } : { channel_id: room.channel };
    await web.files.completeUploadExternal({ ...place, files: [{ id: fileId, title: name }] });
  }
  await store.db.update(uploads).set({ isShared: true }).where(its);
}

/** Slack shares a file some moments after it has said yes. */
async function isShared(errand: Errand, file: string, looks = LOOKS): Promise<boolean> {
  const info = await errand.web.files.info({ file }).catch(nothingIf("file_not_found", "file_deleted"));
  if (Object.keys(info?.file?.shares ?? {}).length > 0) return true;
  if (!info || looks === 1) return false;

  await delay(LOOK_MS, undefined, { signal: errand.signal });
  return isShared(errand, file, looks - 1);
}

async function upload(errand: Errand, filename: string, body: Buffer): Promise<string> {
  const { upload_url = "", file_id } = await errand.web.files.getUploadURLExternal({
    filename,
    length: body.length,
  });
  if (!file_id || !isFileHost(errand, upload_url))
    throw new SlackTrouble({ kind: "failed", cause: "Slack named a host for it that is not its own." });

  const signal = AbortSignal.any([errand.signal, AbortSignal.timeout(TIMEOUT_MS)]);
  const response = await fetch(upload_url, { method: "POST", body, redirect: "error", signal }).catch(() => {
    throw new SlackTrouble(UNREACHABLE);
  });
  await response.body?.cancel();
  if (!response.ok) throw new SlackTrouble(troubleOfStatus(response.status));

  return file_id;
}

/** It stops just past the limit. What has gone since, or is a folder, is empty. */
async function contentOf(cabinet: Desk["files"], path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;

  try {
    for await (const chunk of (await cabinet.download(path)).content) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MOST_FILE_BYTES) break;
    }
  } catch (error) {
    if (!(error instanceof HarnessError)) throw error;
  }
  return Buffer.concat(chunks);
}
