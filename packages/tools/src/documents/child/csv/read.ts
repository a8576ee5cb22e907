import { join } from "node:path";
import { pipeline, Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import type { Reading, Tables } from "../../job.ts";
import { counted, listed, quoted } from "../../wording.ts";
import { isFilled } from "../header.ts";
import { Refusal } from "../refusal.ts";
import { sourceBytes, sourcePieces } from "../source.ts";
import { csvLine, TableFile } from "../table-file.ts";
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
  header?: string[];
  emptyRows: number;
  readonly unevenRows: number[];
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
  let header: string | undefined;
  let skipped = 0;

  for await (const parsed of recordsOf(dialect, encoding)) {
    if (skipped++ < dialect.preamble || !parsed.record.some(isFilled)) continue;

    const cells = header === undefined ? parsed.record : findings.survey.plain(parsed.record);
    const line = asWritten(parsed, dialect) ?? csvLine(cells);
    header ??= line;
    file.add(file.lastRow + 1, line, cells.length);
  }
  file.flush();

  const { rows, lastRow, columns } = file;
  const notes = notesOf(findings, dialect);
  const table = { file: FILE, rows, lastRow, columns, header: { row: 1, text: header ?? "" }, notes };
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

async function examine(records: AsyncIterable<Parsed>, { delimiter, preamble }: Dialect): Promise<Findings> {
  const found: Findings = {
    survey: new Survey(delimiter),
    titles: [],
    emptyRows: 0,
    unevenRows: [],
    hasDamage: false,
  };
  let index = 0;
  let row = 1;

  for await (const { record, raw } of records) {
    const isTitle = index++ < preamble;
    found.hasDamage ||= raw.includes("\uFFFD");

    if (!record.some(isFilled)) found.emptyRows += 1;
    else if (isTitle) found.titles.push(record.filter(isFilled).join(delimiter));
    else if (!found.header) found.header = record;
    else {
      row += 1;
      found.survey.see(record);
      if (record.length !== found.header.length) found.unevenRows.push(row);
    }
  }
  return found;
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

function notesOf(
  { survey, titles, header = [], emptyRows, unevenRows, hasDamage }: Findings,
  { delimiter }: Dialect,
): string[] {
  const above = titles.map((title) => quoted(title, LONGEST_TITLE));

  return [
    hasDamage &&
      'Each \uFFFD is a character that could not be decoded. Read again with the right encoding, such as "windows-1252".',
    delimiter !== "," && `The file has ${DELIMITER_NAMES[delimiter] ?? quoted(delimiter)} between its cells.`,
    ...survey.notes(header),
    unevenRows.length > 0 &&
      `Rows with more or fewer cells than the header, which is row 1: ${listed(unevenRows)}.`,
    titles.length > 0 && `Above the header it says ${listed(above)}.`,
    emptyRows > 0 && `${counted(emptyRows, "empty row")} left out.`,
  ].filter((note) => note !== false);
}
