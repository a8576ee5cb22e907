import { open } from "node:fs/promises";
import { estimateTokens } from "@retinue/models";
import { headWithin } from "@retinue/models/internal";
import { type Block, lineEndsIn } from "../output/blocks.ts";
import { digestOf } from "../output/digest.ts";
import type { Output } from "../output/outputs.ts";
import { FileError } from "../spaces/file-error.ts";
import type { OpenFile } from "../spaces/files.ts";
import { type ToolContext, ToolError } from "../tool.ts";
import { maskedBlocksOf } from "./reading.ts";

/** Which part of a text is wanted. Lines and columns count from one; a model that counts from zero means the start. */
export interface TextRange {
  readonly line?: number | undefined;
  readonly lines?: number | undefined;
  readonly column?: number | undefined;
  readonly encoding?: string | undefined;
}

type Context = Pick<ToolContext, "budget" | "signal" | "secrets">;

interface Start {
  readonly line: number;
  readonly column: number;
}

const FOOTER_TOKENS = 40;

/** A longer file that is opened with no range gets a digest, so that nobody pays for a whole log to find one line. */
const MOST_UNASKED_TOKENS = 20_000;

const DAMAGED =
  '[Each \uFFFD is a character that is not UTF-8, so don\'t copy it. Read again with the right encoding, such as "windows-1252".]';

/** No token is estimated at more characters than this, so reading this many for each fills any budget. */
const CHARACTERS_PER_TOKEN = 4;

/** A part of a text file, exactly as it is written but for secrets, and how to read on. */
export async function readText(
  file: Pick<OpenFile, "path" | "handle">,
  range: TextRange,
  { budget, signal, secrets }: Context,
): Promise<string> {
  const start = { line: range.line || 1, column: range.column || 1 };
  const isUnasked = range.line === undefined && !range.lines && !range.column;
  const tokens = Math.max(
    Math.min(budget, isUnasked ? MOST_UNASKED_TOKENS : budget) - FOOTER_TOKENS,
    FOOTER_TOKENS + 20,
  );
  const reader = { mask: await secrets.mask(), signal, encoding: knownEncoding(range.encoding) };
  const blocks = () => maskedBlocksOf(file.handle, reader);

  const text = await readFrom(blocks(), start, tokens * CHARACTERS_PER_TOKEN + 1);
  if (text.includes("\0")) {
    throw new FileError(
      file.path,
      'is not UTF-8 text. If it is text in UTF-16, read it with the encoding "utf-16le"',
    );
  }

  if (isUnasked && estimateTokens(text) > tokens) return digestOf(blocks(), file.path, budget);
  if (text === "") {
    return start.line === 1 && start.column === 1 ? "[The file is empty.]" : "[The file ends before that.]";
  }

  const shown = page(text, start, range.lines, tokens);
  return shown.includes("\uFFFD")
    ? `${DAMAGED}\n${page(text, start, range.lines, tokens - FOOTER_TOKENS)}`
    : shown;
}

/** The same, of a text that a tool has saved. */
export async function readOutput(
  { path, location }: Output,
  range: TextRange,
  context: Context,
): Promise<string> {
  const handle = await open(location);
  try {
    return await readText({ path, handle }, range, context);
  } finally {
    await handle.close();
  }
}

export function knownEncoding(label = "utf-8"): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new ToolError(
      `There is no encoding ${JSON.stringify(label)}. Some are windows-1252, utf-16le and shift_jis.`,
    );
  }
}

async function readFrom(blocks: AsyncIterable<Block>, start: Start, wanted: number): Promise<string> {
  let charactersToSkip = start.column - 1;
  let text = "";

  for await (const block of blocks) {
    const at = afterLines(block.text, start.line - block.line);
    const skipped = Math.min(charactersToSkip, block.text.length - at);

    charactersToSkip -= skipped;
    text += block.text.slice(at + skipped);
    if (text.length >= wanted) break;
  }
  return text;
}

/** Where a text goes on after some lines, which is its end if it has no more. */
function afterLines(text: string, lines: number): number {
  let at = 0;
  for (let left = lines; left > 0 && at < text.length; left -= 1)
    at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}

function page(text: string, start: Start, lines: number | undefined, tokens: number): string {
  const head = headWithin(lines ? text.slice(0, afterLines(text, lines)) : text, tokens);
  if (head.length === text.length) return text;

  const wholeLines = head.slice(0, head.lastIndexOf("\n") + 1);
  if (wholeLines === "") {
    return `${head}\n[The line goes on. Read on with line=${start.line} and column=${start.column + head.length}.]`;
  }

  const next = start.line + lineEndsIn(wholeLines);
  return `${wholeLines}[Lines ${start.line} to ${next - 1} are shown, and there are more. Read on with line=${next}.]`;
}
