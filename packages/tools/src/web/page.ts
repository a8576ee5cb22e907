import { randomBytes } from "node:crypto";
import { open, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { estimateTokens } from "@retinue/models";
import type { Page, PageReading } from "../documents/job.ts";
import { runJob, type Setting } from "../documents/run-job.ts";
import { inScratch } from "../documents/scratch.ts";
import { readOutput } from "../files/text.ts";
import { newOutput, type Output } from "../output/outputs.ts";
import type { ToolContext } from "../tool.ts";

export interface Shown {
  readonly text: string;
  readonly links: readonly string[];
}

/** Most of a long page is beside the point, so more than this is paid for only on request. */
const OPENING_TOKENS = 6000;
const NOTE_TOKENS = 40;

const CONVERSION = { mebibytes: 768, seconds: 60 };

const NO_TEXT = "[It has no text. If it is built by scripts, those are not run: look for another source.]";

/** The start of a page as text, and where the rest is. */
export function showPage(
  body: AsyncIterable<Uint8Array>,
  job: PageReading,
  context: ToolContext,
): Promise<Shown> {
  return inScratch(context.files, async (folder) => {
    const mask = await context.secrets.mask();
    const page = await converted(body, job, { folder, mask, signal: context.signal });
    const textOf = async (file: string) => mask.text(await readFile(join(folder, file), "utf8"));

    const heading = [...(page.title ? [`Title: ${page.title}`] : []), `URL: ${job.url}`];
    if (page.wholeFile) {
      const { path } = await saved(await textOf(page.wholeFile), context);
      heading.push(`[This is its main part. All of it, with menus and margins, is in ${path}.]`);
    }

    const text = (await textOf(page.file)).trimEnd() || NO_TEXT;
    return { text: await opening(heading.join("\n"), text, context), links: page.links };
  });
}

async function converted(
  body: AsyncIterable<Uint8Array>,
  job: PageReading,
  setting: Pick<Setting, "folder" | "mask" | "signal">,
): Promise<Page> {
  const source = await open(join(setting.folder, "source"), "w+");
  try {
    await writeFile(source, body);
    return await runJob(job, { ...setting, path: job.url, source, limits: CONVERSION });
  } finally {
    await source.close();
  }
}

async function opening(heading: string, text: string, context: ToolContext): Promise<string> {
  const budget = Math.min(context.budget, OPENING_TOKENS) - estimateTokens(heading) - NOTE_TOKENS;
  if (estimateTokens(text) <= budget) return `${heading}\n\n${text}`;

  const output = await saved(text, context);
  const start = await readOutput(output, { line: 1 }, { ...context, budget });
  return `${heading}\n[It is long, so it is saved as ${output.path}, for read_file and search_files.]\n\n${start}`;
}

async function saved(text: string, { files }: ToolContext): Promise<Output> {
  const output = await newOutput(files, `page-${randomBytes(4).toString("hex")}.md`);
  await writeFile(output.location, text);
  return output;
}
