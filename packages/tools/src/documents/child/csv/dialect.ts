import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { isFilled, OPENING_ROWS } from "../header.ts";
import { type Top, topOf } from "./top.ts";

/** How a file is laid out, as its opening shows. */
export interface Dialect extends Top {
  readonly delimiter: string;
  /** Excel's `sep=;` is its first line. */
  readonly isDeclared: boolean;
  /** A space follows each delimiter. */
  readonly isSpaced: boolean;
}

/** On a tie the earlier wins, since a comma is also a decimal sign. */
const DELIMITERS = ["\t", ";", ",", "|"];

const DECLARATION = /^"?sep=([^\r\n"])"?[,;\t]*(\r\n|\r|\n)/i;
const AMOUNT = /^[-+−(\p{Sc}\s]*(\d{1,3}(\.\d{3})+|\d+)(,\d+)?[-)%\p{Sc}\s]*$/u;
const LONGEST_RECORD = 16 * 1024 * 1024;

export function dialectOf(opening: string): Dialect {
  const declared = DECLARATION.exec(opening)?.[1];
  const isDeclared = declared !== undefined;

  const sample = (delimiter: string): string[][] =>
    parse(opening, {
      ...optionsOf({ delimiter, isDeclared, isSpaced: false }),
      to: OPENING_ROWS,
      skip_records_with_error: true,
    });

  const delimiter = declared ?? likeliest(sample);
  const rows = sample(delimiter);
  const top = topOf(rows);

  const laterLabels = rows[top.preamble]?.slice(1) ?? [];
  const isSpaced = laterLabels.length > 0 && laterLabels.every((label) => label.startsWith(" "));
  return { delimiter, isDeclared, isSpaced, ...top };
}

export function optionsOf({ delimiter, isDeclared, isSpaced }: Omit<Dialect, keyof Top>): Options {
  return {
    delimiter,
    from_line: isDeclared ? 2 : 1,
    ltrim: isSpaced,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_RECORD,
  };
}

function likeliest(sample: (delimiter: string) => string[][]): string {
  const bySemicolons = sample(";").filter((row) => row.some(isFilled));
  if (isColumnOfAmounts(bySemicolons) || hasOnlyDecimalCommas(bySemicolons)) return ";";

  const scores = DELIMITERS.map((delimiter) => fitOf(sample(delimiter)));
  const best = Math.max(...scores);

  // A few signs in a column of prose don't make it a table.
  return (best > 1 / 3 && DELIMITERS[scores.indexOf(best)]) || ",";
}

/** One label over numbers with decimal commas. Where those are the custom, cells are parted by semicolons. */
function isColumnOfAmounts(sample: readonly string[][]): boolean {
  const [label = "", ...cells] = sample.map((row) => row.join(";"));

  return (
    !DELIMITERS.some((delimiter) => label.includes(delimiter)) &&
    cells.some((cell) => cell.includes(",")) &&
    cells.every((cell) => AMOUNT.test(cell))
  );
}

/** With one amount in each row, commas split a table that has no header as evenly as its semicolons do. */
function hasOnlyDecimalCommas(sample: readonly string[][]): boolean {
  const isPlain = (cell: string): boolean => !/[,\t|]/.test(cell) || AMOUNT.test(cell);
  return sample.length > 0 && sample.every((row) => row.length > 1 && row.every(isPlain));
}

/** The share of the rows that split into the commonest number of fields, and more if every row splits. */
function fitOf(sample: readonly string[][]): number {
  const widths = sample.filter((row) => row.some(isFilled)).map((row) => row.length);
  const split = widths.filter((width) => width > 1);
  if (split.length === 0) return 0;

  const commonest = Math.max(...split.map((width) => split.filter((other) => other === width).length));
  return commonest / widths.length + Number(split.length === widths.length);
}
