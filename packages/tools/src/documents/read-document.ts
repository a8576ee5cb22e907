import { readFile } from "node:fs/promises";
import { estimateTokens } from "@retinue/models";
import { knownEncoding, readOutput, type TextRange } from "../files/text.ts";
import type { Output } from "../output/outputs.ts";
import { FileError } from "../spaces/file-error.ts";
import type { OpenFile } from "../spaces/files.ts";
import type { ToolContext, ToolResult } from "../tool.ts";
import { conversionOf, within } from "./conversion.ts";
import { extensionOf, readerOf, substituteOf } from "./formats.ts";
import { readTables } from "./read-tables.ts";
import { bracketed } from "./wording.ts";

export interface DocumentRange extends TextRange {
  readonly sheet?: string | undefined;
  readonly formulas?: boolean | undefined;
  readonly raw?: boolean | undefined;
}

type Context = Pick<ToolContext, "files" | "budget" | "signal" | "secrets">;

const MOST_MEBIBYTES = 256;

/** The first page of a long text, when no range is asked for. */
const OPENING_TOKENS = 20_000;

/** A part of a document, or undefined if the file is to be read as plain text. */
export async function readDocument(
  file: OpenFile,
  range: DocumentRange,
  context: Context,
): Promise<ToolResult | undefined> {
  const format = readerOf(file.path);
  if (!format) return refuseIfForeign(file.path);

  const canBeText = format === "csv" || format === "eml";
  if (canBeText && (range.raw || file.bytes === 0)) return undefined;
  checkSize(file);

  const encoding = knownEncoding(format === "csv" ? range.encoding : undefined);
  const formulas = format === "xlsx" && range.formulas === true;
  const { folder, converted } = await conversionOf(file, { format, encoding, formulas }, context);

  if (converted.kind === "tables")
    return { text: await readTables(converted.tables, folder, range, context) };

  const output = within(folder, converted.file);
  if (converted.kind === "prose") return { text: await readProse(output, converted.notes, range, context) };

  return {
    text: bracketed([`The image ${file.path}.`, ...converted.notes]).trim(),
    images: [{ mediaType: converted.mediaType, data: await readFile(output.location, "base64") }],
  };
}

export function checkSize({ path, bytes }: Pick<OpenFile, "path" | "bytes">): void {
  if (bytes === 0) throw new FileError(path, "is empty: it has 0 bytes. Ask for another copy");
  if (bytes <= MOST_MEBIBYTES * 1024 * 1024) return;

  const advice =
    readerOf(path) === "csv" ? "Read it with raw=true, or use the shell" : "Ask for a part of it";
  throw new FileError(path, `has over ${MOST_MEBIBYTES} MiB, which is too much for a document. ${advice}`);
}

function refuseIfForeign(path: string): undefined {
  const substitute = substituteOf(path);
  if (!substitute) return undefined;

  throw new FileError(
    path,
    `is in the .${extensionOf(path)} format, which can't be read. Ask for it saved as .${substitute}, ` +
      "or convert it in the shell if a program there can",
  );
}

export async function readProse(
  output: Output,
  notes: readonly string[],
  { line, lines, column }: TextRange,
  context: Context,
): Promise<string> {
  const { budget } = context;
  const opening = bracketed([...notes, `Its text is also in ${output.path}.`]);
  const tokens = (line || lines ? budget : Math.min(budget, OPENING_TOKENS)) - estimateTokens(opening);

  // With no line to start at, a long text would be digested as a log is.
  const range = { line: line ?? 1, lines, column };
  return opening + (await readOutput(output, range, { ...context, budget: tokens }));
}
