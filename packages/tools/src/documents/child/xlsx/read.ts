import { join } from "node:path";
import { format, getFormatInfo } from "numfmt";
import type { Reading, Table, Tables } from "../../job.ts";
import { columnName, counted, listed } from "../../wording.ts";
import { headerIndex, isFilled, OPENING_ROWS } from "../header.ts";
import { headerAt, TableFile } from "../table-file.ts";
import { type Element, isElement, isNamed, piecesOf } from "../xml.ts";
import { plainValue, RowReader, type StoredCell } from "./cells.ts";
import { dateWriter } from "./dates.ts";
import { isOn, openWorkbook, type Sheet, type Workbook } from "./workbook.ts";

/** How the numbers of a style are shown. */
interface Notation {
  readonly write: (value: number) => string;
  readonly currency?: string | undefined;
}

export async function readXlsx({ formulas }: Reading, folder: string): Promise<Tables> {
  const workbook = await openWorkbook();
  const notations = workbook.formats.map((pattern) => notationOf(pattern, workbook.is1904));
  const tables: Table[] = [];

  for (const [index, sheet] of workbook.sheets.entries()) {
    const file = `sheet-${index + 1}.csv`;
    const conversion = new SheetConversion(workbook, notations, formulas, new TableFile(join(folder, file)));

    for await (const pieces of piecesOf(workbook.archive.read(sheet.part), ["row", "col", "mergeCell"])) {
      for (const piece of pieces) if (isElement(piece)) conversion.take(piece);
    }
    tables.push(await conversion.finish(sheet, file));
  }
  return { kind: "tables", tables };
}

function notationOf(pattern: string, is1904: boolean): Notation {
  const { isDate, isPercent } = getFormatInfo(pattern);

  if (isDate) return { write: dateWriter(pattern, is1904) };
  if (isPercent) return { write: (value) => `${plainValue(Number((value * 100).toPrecision(15)))}%` };

  // Postcodes and article numbers get their leading zeros this way.
  if (/^00[-0\\ ]*$/.test(pattern)) {
    return { write: (value) => (Number.isInteger(value) ? format(pattern, value) : plainValue(value)) };
  }

  const [, tagged, bare] = /\[\$([^\]-]+)|(?<!\[)(\p{Sc}|\b[A-Z]{3}\b)/u.exec(pattern) ?? [];
  return { write: plainValue, currency: tagged ?? bare };
}

/** One sheet on its way to CSV, and what a reader of that should be told. */
class SheetConversion {
  readonly #workbook: Workbook;
  readonly #notations: readonly Notation[];
  readonly #showsFormulas: boolean;
  readonly #file: TableFile;
  readonly #reader: RowReader;

  readonly #opening: string[][] = [];
  readonly #merged: string[] = [];
  readonly #hiddenRows: number[] = [];
  readonly #hiddenColumns: string[] = [];
  readonly #currencies = new Set<string>();
  readonly #formulas = { all: 0, uncalculated: 0, zero: 0 };

  constructor(workbook: Workbook, notations: readonly Notation[], showsFormulas: boolean, file: TableFile) {
    this.#workbook = workbook;
    this.#notations = notations;
    this.#showsFormulas = showsFormulas;
    this.#file = file;
    this.#reader = new RowReader(workbook);
  }

  take(piece: Element): void {
    const { ref = "", hidden, min, max } = piece.attributes;

    if (isNamed(piece, "row")) this.#takeRow(piece);
    else if (isNamed(piece, "mergeCell")) this.#merged.push(ref);
    else if (isOn(hidden))
      this.#hiddenColumns.push([...new Set([min, max])].map(Number).map(columnName).join(":"));
  }

  async finish({ name, isHidden }: Sheet, file: string): Promise<Table> {
    this.#file.flush();

    const { rows, lastRow, columns } = this.#file;
    const index = headerIndex(Array.from(this.#opening, (row) => row ?? []));
    const header = index === undefined ? undefined : await headerAt(index + 1, this.#opening[index] ?? []);

    return { file, sheet: { name, isHidden }, rows, lastRow, columns, header, notes: this.#notes() };
  }

  #takeRow(element: Element): void {
    const sparse: string[] = [];
    for (const cell of this.#reader.cellsOf(element)) {
      const text = this.#shown(cell);
      if (text !== "") sparse[cell.column - 1] = text;
    }
    if (!sparse.some(isFilled)) return;

    const { row } = this.#reader;
    const cells = Array.from(sparse, (text) => text ?? "");

    this.#file.add(row, cells);
    if (row <= OPENING_ROWS) this.#opening[row - 1] = cells;
    if (isOn(element.attributes.hidden)) this.#hiddenRows.push(row);
  }

  #shown(cell: StoredCell): string {
    const text = this.#valueOf(cell);
    if (cell.formula === undefined) return text;

    this.#formulas.all += 1;
    if (cell.value === 0) this.#formulas.zero += 1;
    if (cell.value !== undefined) return this.#showsFormulas ? `=${cell.formula} → ${text}` : text;

    this.#formulas.uncalculated += 1;
    return `=${cell.formula}`;
  }

  #valueOf({ value = "", column, element }: StoredCell): string {
    const notation = this.#notations[Number(element.attributes.s ?? 0)];
    if (typeof value !== "number" || !notation) return plainValue(value);

    if (notation.currency) this.#currencies.add(`${notation.currency} in ${columnName(column)}`);
    return notation.write(value);
  }

  #notes(): string[] {
    const { all, uncalculated, zero } = this.#formulas;
    const list = (title: string, items: readonly (string | number)[]): string | false =>
      items.length > 0 && `${title}: ${listed(items)}.`;

    return [
      uncalculated > 0 &&
        `No value is saved for ${counted(uncalculated, "formula")}, shown as =…. A spreadsheet program calculates them on opening.`,
      all > 0 &&
        zero === all &&
        this.#workbook.asksForCalculation &&
        "Every formula is saved as 0, which may only mean that it was never calculated.",
      all > uncalculated &&
        !this.#showsFormulas &&
        `It has ${counted(all, "formula")}, which formulas=true shows.`,
      list("Currency or unit", [...this.#currencies]),
      list("Merged, with the value in the first cell", this.#merged),
      list("Hidden rows", this.#hiddenRows),
      list("Hidden columns", this.#hiddenColumns),
    ].filter((note) => note !== false);
  }
}
