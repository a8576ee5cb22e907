import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { headerIndex, isFilled, OPENING_ROWS } from "../header.ts";

/** How a file is laid out, as its opening shows. */
export interface Dialect {
  readonly delimiter: string;
  /** Excel's `sep=;` is its first line. */
  readonly isDeclared: boolean;
  /** A space follows each delimiter. */
  readonly isSpaced: boolean;
  /** How many records come before the header. */
  readonly preamble: number;
}

/** On a tie the earlier wins, since a comma is also a decimal sign. */
const DELIMITERS = ["\t", ";", ",", "|"];

const DECLARATION = /^"?sep=([^\r\n"])"?[,;\t]*(\r\n|\r|\n)/i;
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
  const preamble = headerIndex(rows) ?? 0;

  const laterLabels = rows[preamble]?.slice(1) ?? [];
  const isSpaced = laterLabels.length > 0 && laterLabels.every((label) => label.startsWith(" "));
  return { delimiter, isDeclared, isSpaced, preamble };
}

export function optionsOf({ delimiter, isDeclared, isSpaced }: Omit<Dialect, "preamble">): Options {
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
  const scores = DELIMITERS.map((delimiter) => fitOf(sample(delimiter)));
  const best = Math.max(...scores);

  // A few signs in a column of prose don't make it a table.
  return (best > 1 / 3 && DELIMITERS[scores.indexOf(best)]) || ",";
}

/** The share of the rows that split into the commonest number of fields, and more if every row splits. */
function fitOf(sample: readonly string[][]): number {
  const widths = sample.filter((row) => row.some(isFilled)).map((row) => row.length);
  const split = widths.filter((width) => width > 1);
  if (split.length === 0) return 0;

  const commonest = Math.max(...split.map((width) => split.filter((other) => other === width).length));
  return commonest / widths.length + Number(split.length === widths.length);
}
