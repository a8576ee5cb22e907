import { open, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { estimateTokens } from "@retinue/models";
import { contentAt, contentOf } from "../content.ts";
import type { ToolContext } from "../tool.ts";
import { versionOf } from "../versions/history.ts";
import { UNKNOWN_TYPE } from "../web/content.ts";
import { download } from "../web/download.ts";
import { type Conversion, conversionOf, within } from "./conversion.ts";
import { ATTACHMENTS } from "./job.ts";
import { readProse } from "./read-document.ts";
import { inScratch } from "./scratch.ts";

interface Showing {
  /** What errors call it. */
  readonly name: string;
  /** Copies its attachments into the person's space. They can be read under /output either way. */
  readonly save: boolean;
}

const MOST_SAVED = 50;

/** A MIME message as text. It passes through the disk, and is parsed in a process whose memory is capped. */
export async function showEmail(
  source: AsyncIterable<Uint8Array>,
  { name, save }: Showing,
  context: ToolContext,
): Promise<string> {
  const { folder, converted } = await conversion(source, name, context);
  if (converted.kind !== "prose") throw new Error("An email was converted into something other than text.");

  const saved = save ? await saveAttachments(within(folder, ATTACHMENTS).location, context) : "";
  const budget = context.budget - estimateTokens(saved);
  return (
    saved + (await readProse(within(folder, converted.file), converted.notes, {}, { ...context, budget }))
  );
}

function conversion(
  source: AsyncIterable<Uint8Array>,
  path: string,
  context: ToolContext,
): Promise<Conversion> {
  return inScratch(context.files, async (scratch) => {
    const location = join(scratch, "source");
    await writeFile(location, source);

    const handle = await open(location);
    try {
      const file = {
        path,
        handle,
        bytes: (await handle.stat()).size,
        version: await versionOf(contentOf(handle)),
      };
      return await conversionOf(file, { format: "eml", encoding: "utf-8", formulas: false }, context);
    } finally {
      await handle.close();
    }
  });
}

async function saveAttachments(folder: string, context: ToolContext): Promise<string> {
  const files = (await readdir(folder)).sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));
  const lines = files.length > MOST_SAVED ? [`Only the first ${MOST_SAVED} attachments were saved.\n`] : [];

  for (const file of files.slice(0, MOST_SAVED)) {
    const name = file.replace(/^\d+-/, "");
    const content = { kind: "file", mediaType: UNKNOWN_TYPE, charset: undefined, name } as const;
    lines.push(`${await download(contentAt(join(folder, file)), content, context)}\n`);
  }
  return lines.join("");
}
