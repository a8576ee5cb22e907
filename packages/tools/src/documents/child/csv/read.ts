import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import type { Reading, Table, Tables } from "../../job.ts";
import { counted, listed } from "../../wording.ts";
import { isFilled } from "../header.ts";
import { quotationOf } from "../masked.ts";
import { Refusal } from "../refusal.ts";
import { sourceBytes, sourcePieces } from "../source.ts";
import { headerAt, TableFile } from "../table-file.ts";
import { type Dialect, dialectOf, optionsOf } from "./dialect.ts";
import { Survey } from "./survey.ts";

interface Parsed {
  readonly record: string[];
  readonly raw: string;
}

/** What a first pass over the file finds. */
interface Findings {
  readonly survey: Survey;
  readonly titles: string[];
  firstRow?: string[];
  emptyRows: number;
  readonly unevenRows: number[];
  readonly mergedRows: number[];
  hasDamage: boolean;
}

const FILE = "table.csv";
const OPENING_BYTES = 256 * 1024;
const LONGEST_TITLE = 200;

const DELIMITER_NAMES: Readonly<Record<string, string>> = { ";": "semicolons", "\t": "tabs" };

export async function readCsv({ encoding }: Reading, folder: string): Promise<Tables> {
  const opening = new TextDecoder(encoding).decode(sourceBytes(OPENING_BYTES));
  refuseBinary(opening);

  const dialect = dialectOf(opening);
  const findings = await examine(recordsOf(dialect, encoding), dialect);
  const file = new TableFile(join(folder, FILE));
  let header: Table["header"];
  let skipped = 0;

  for await (const parsed of recordsOf(dialect, encoding)) {
    if (skipped++ < dialect.preamble || !parsed.record.some(isFilled)) continue;

    const isHeader = file.rows === 0 && dialect.first !== "data";
    const cells = isHeader ? parsed.record : findings.survey.plain(parsed.record);
    const written = asWritten(parsed, dialect);

    file.add(file.lastRow + 1, cells, written);
    if (isHeader) header = await headerAt(1, cells, written);
  }
  file.flush();

  const { rows, lastRow, columns } = file;
  const notes = await notesOf(findings, dialect, columns);
  const table = { file: FILE, rows, lastRow, columns, header, notes };
  return { kind: "tables", tables: [table] };
}

async function* recordsOf(dialect: Dialect, encoding: string): AsyncGenerator<Parsed> {
  const parser = parse({ ...optionsOf(dialect), raw: true });
  try {
    // The parser is destroyed with any error, so the loop over it hears of them all.
    yield* pipeline(Readable.from(decoded(encoding)), parser, () => {});
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;

    const row = parser.info.records + 1;
    const fault = error.code === "CSV_QUOTE_NOT_CLOSED" ? "opens a quote that is never closed" : "never ends";
    throw new Refusal(`is not a sound table: row ${row} ${fault}. Read it with raw=true`);
  }
}

function* decoded(encoding: string): Generator<string> {
  const decoder = new TextDecoder(encoding);

  for (const piece of sourcePieces()) {
    const text = decoder.decode(piece, { stream: true });
    refuseBinary(text);
    yield text;
  }
  yield decoder.decode();
}

function refuseBinary(text: string): void {
  if (!text.includes("\0")) return;
  throw new Refusal(
    'is not UTF-8 text: it holds NUL bytes. If it is text in UTF-16, read it with the encoding "utf-16le"',
  );
}

async function examine(
  records: AsyncIterable<Parsed>,
  { delimiter, preamble, first }: Dialect,
): Promise<Findings> {
  const found: Findings = {
    survey: new Survey(delimiter),
    titles: [],
    emptyRows: 0,
    unevenRows: [],
    mergedRows: [],
    hasDamage: false,
  };
  let index = 0;
  let row = 0;

  for await (const { record, raw } of records) {
    const isTitle = index++ < preamble;
    found.hasDamage ||= raw.includes("\uFFFD");

    if (!record.some(isFilled)) found.emptyRows += 1;
    else if (isTitle) found.titles.push(record.filter(isFilled).join(delimiter));
    else {
      row += 1;
      found.firstRow ??= record;

      if (row > 1 || first === "data") found.survey.see(record);
      if (record.length !== found.firstRow.length) found.unevenRows.push(row);
      if (mayHoldRows(record, delimiter, found.firstRow.length)) found.mergedRows.push(row);
    }
  }
  return found;
}

/** A quote at the start of a cell, and an inch sign further down, make one cell of all that is between them. */
function mayHoldRows(record: readonly string[], delimiter: string, width: number): boolean {
  if (!record.some((cell) => /[\r\n]/.test(cell) && cell.includes(delimiter))) return false;

  const lines = record.join(delimiter).split(/[\r\n]+/);
  return delimiter === "\t" || lines.every((line) => line.split(delimiter).length >= width);
}

/** A row of a clean file keeps its own quoting, so that a model can copy it into an edit. */
function asWritten(
  { record, raw }: Parsed,
  { delimiter, isSpaced, isDeclared }: Dialect,
): string | undefined {
  if (delimiter !== "," || isSpaced || isDeclared) return undefined;

  const hasLooseQuote = record.some(
    (cell) => cell.includes('"') && !raw.includes(`"${cell.replaceAll('"', '""')}"`),
  );
  return hasLooseQuote ? undefined : raw.replace(/^\n|\r?\n$|\r$/g, "");
}

async function notesOf(
  { survey, titles, firstRow = [], emptyRows, unevenRows, mergedRows, hasDamage }: Findings,
  { delimiter, first }: Dialect,
  columns: number,
): Promise<string[]> {
  const above = await Promise.all(titles.map((title) => quotationOf(title, LONGEST_TITLE)));

  return [
    hasDamage &&
      'Each \uFFFD is a character that could not be decoded. Read again with the right encoding, such as "windows-1252".',
    delimiter !== "," &&
      columns > 1 &&
      `The file has ${DELIMITER_NAMES[delimiter] ?? JSON.stringify(delimiter)} between its cells.`,
    first === "data" && "Row 1 looks like the rows below it, so it is taken for data.",
    first === "doubtful" &&
      "Row 1 names fewer columns than there are, so it may be a title and not the header.",
    mergedRows.length > 0 &&
      `A stray quote may have joined several rows into one cell, so check with raw=true. See row ${listed(mergedRows)}.`,
    ...(await survey.notes(first === "data" ? [] : firstRow)),
    unevenRows.length > 0 && `Rows with more or fewer cells than row 1: ${listed(unevenRows)}.`,
    titles.length > 0 && `Above the table it says ${listed(above)}.`,
    emptyRows > 0 && `${counted(emptyRows, "empty row")} left out.`,
  ].filter((note) => note !== false);
}
