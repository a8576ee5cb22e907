import { listed } from "../../wording.ts";
import { quotationOf } from "../masked.ts";

/** What a value shows about how its column is written. */
type Sign =
  "comma" | "clearComma" | "point" | "eitherNumber" | "list" | "dayFirst" | "monthFirst" | "eitherDate";

/** The first value of a column that showed each sign. */
type Column = Partial<Record<Sign, string>>;

/** Digits and their separators, between a sign, a currency or a unit. */
const AMOUNT =
  /^(\s*(?:[A-Z]{3} )?[-+−(\p{Sc}\s]{0,4})(\d[\d.,'’\s]{0,40}\d)(\s?[-)%\p{Sc}]{0,2}(?: ?[A-Z]{3})?\s*)$/u;

const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;
const COMMA = /^((0|[1-9]\d*),\d+|[1-9]\d{0,2}([.'’\s]\d{3})+,\d+)$/;
/** Unlike 10,12, which could be two sizes, these make no sense as a list. */
const CLEAR_COMMA = /^\s*0,|,0|\d[.'’\s]\d|[-+−%\p{Sc}]|[A-Z]{3}/u;
const POINT = /^(\d+\.\d+|[1-9]\d{0,2}([,'’\s]\d{3})+\.\d+|[1-9]\d{0,2}(,\d{3}){2,})$/;
const GROUPED = /^[1-9]\d{0,2}([.'’\s]\d{3})+$/;
const DATE = /^\s*(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?![\d.])/;

/** Learns from all of a table how each column writes its numbers and dates. What is in doubt is left as written. */
export class Survey {
  readonly #columns: Column[] = [];
  readonly #delimiter: string;

  constructor(delimiter: string) {
    this.#delimiter = delimiter;
  }

  see(cells: readonly string[]): void {
    for (const [index, cell] of cells.entries()) {
      const sign = signOf(cell);
      if (!sign) continue;

      const column = this.#columns[index] ?? {};
      column[sign] ??= cell;
      if (sign === "comma" && CLEAR_COMMA.test(cell)) column.clearComma ??= cell;
      this.#columns[index] = column;
    }
  }

  /** The cells, with decimal points where the column has decimal commas. */
  plain(cells: readonly string[]): string[] {
    return cells.map((cell, index) => (this.#isConverted(this.#columns[index]) ? withPoint(cell) : cell));
  }

  async notes(header: readonly string[]): Promise<string[]> {
    const names = await Promise.all(
      this.#columns.map((_, index) => quotationOf(header[index] || `column ${index + 1}`)),
    );
    const hasPoints = this.#delimiter === "," && this.#columns.some((column) => column?.point);

    const note = (exampleOf: (column: Column) => string | false | undefined, sentence: string): string[] => {
      const found = this.#columns.flatMap((column, index) => {
        const example = exampleOf(column);
        return example ? [`${names[index]} (${example.trim()})`] : [];
      });
      return found.length > 0 ? [`${sentence}: ${listed(found, 4)}.`] : [];
    };

    return [
      ...note(
        (column) => !this.#isConverted(column) && doubtfulNumber(column, hasPoints),
        "Left as written, as a comma or point could mean decimals or something else",
      ),
      ...note(
        ({ eitherDate, dayFirst, monthFirst }) =>
          Boolean(dayFirst) === Boolean(monthFirst) && (eitherDate ?? dayFirst),
        "Left as written, as either the day or the month could be first",
      ),
      ...note((column) => this.#isConverted(column) && column.comma, "Decimal commas are shown as points"),
      ...note((column) => column.eitherDate && !column.monthFirst && column.dayFirst, "The day is first"),
      ...note((column) => column.eitherDate && !column.dayFirst && column.monthFirst, "The month is first"),
    ];
  }

  /** "1,2" may be a list. Semicolons between cells are themselves a sign of decimal commas. */
  #isConverted(column: Column | undefined): boolean {
    if (this.#delimiter === "," || !column || column.point || column.list) return false;
    return (this.#delimiter === ";" ? column.comma : column.clearComma) !== undefined;
  }
}

function doubtfulNumber({ comma, point, eitherNumber }: Column, hasPoints: boolean): string | undefined {
  if (comma) return comma;
  return point || (hasPoints && eitherNumber?.includes(".")) ? undefined : eitherNumber;
}

function signOf(cell: string): Sign | undefined {
  const date = DATE.exec(cell);
  if (date) return dateSign(Number(date[1]), Number(date[3]));

  const digits = AMOUNT.exec(cell)?.[2];
  if (!digits) return undefined;

  if (EITHER.test(digits)) return "eitherNumber";
  if (COMMA.test(digits)) return "comma";
  if (POINT.test(digits)) return "point";
  return digits.includes(",") ? "list" : undefined;
}

function dateSign(first: number, second: number): Sign | undefined {
  if (first === second || Math.min(first, second) > 12 || Math.max(first, second) > 31) return undefined;
  if (first > 12) return "dayFirst";
  return second > 12 ? "monthFirst" : "eitherDate";
}

function withPoint(cell: string): string {
  const [, before, digits = "", after] = AMOUNT.exec(cell) ?? [];
  if (!COMMA.test(digits) && !GROUPED.test(digits)) return cell;

  return `${before}${digits.replace(/[^\d,]/g, "").replace(",", ".")}${after}`;
}
