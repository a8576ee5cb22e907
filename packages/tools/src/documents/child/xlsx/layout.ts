import { format } from "numfmt";
import { type Element, element } from "../xml.ts";
import { nameOf } from "./address.ts";
import { cellElement, plainValue } from "./cells.ts";
import type { DraftCell, DraftRow } from "./draft.ts";
import { MAIN_NAMESPACE, type Role, type Style, type Styles } from "./styles.ts";

interface Column {
  /** In characters. */
  readonly width: number;
  readonly isNumeric: boolean;
  readonly format: string;
}

const NARROWEST = 10;
const WIDEST = 50;
const PADDING = 4;
const LEAST_TEXT_WIDTH = 70;
const PORTRAIT_WIDTH = 110;

/** In points. */
const LINE_HEIGHT = 15;
const TALLEST = 409;
const LEADING: Readonly<Record<Role, number>> = {
  title: 17,
  heading: 5,
  header: 7,
  body: 4,
  text: 1,
  subtotal: 4,
  total: 7,
};

const ROWS_ON_SCREEN = 30;
const A4 = 9;

/** A sheet that reads well on screen and prints one page wide. */
export function sheetElement(rows: readonly DraftRow[], styles: Styles): Element {
  const columns = columnsOf(rows);
  const width = widthOf(columns);
  const header = repeatedRow(rows);

  const merges = rows
    .flatMap((row) => (isBanner(row) && columns.length > 1 ? row.cells.slice(0, 1) : []))
    .map((cell) =>
      element("mergeCell", { ref: `${nameOf(cell)}:${nameOf({ ...cell, column: columns.length })}` }),
    );
  const pane = header
    ? [
        element("pane", {
          ySplit: header,
          topLeftCell: `A${header + 1}`,
          activePane: "bottomLeft",
          state: "frozen",
        }),
      ]
    : [];

  return element(
    "worksheet",
    { xmlns: MAIN_NAMESPACE },
    element("sheetPr", {}, element("pageSetUpPr", { fitToPage: 1 })),
    element("dimension", { ref: `A1:${nameOf({ row: Math.max(rows.length, 1), column: columns.length })}` }),
    element(
      "sheetViews",
      {},
      element("sheetView", { showGridLines: Number(rows[0]?.role !== "title"), workbookViewId: 0 }, ...pane),
    ),
    element(
      "cols",
      {},
      ...columns.map(({ width }, index) =>
        element("col", { min: index + 1, max: index + 1, width, customWidth: 1 }),
      ),
    ),
    {
      ...element("sheetData"),
      children: rows.map((row, index) => rowElement(row, index + 1, columns, styles)),
    },
    ...(merges.length > 0 ? [{ ...element("mergeCells"), children: merges }] : []),
    element("pageMargins", { left: 0.7, right: 0.7, top: 0.8, bottom: 0.8, header: 0.3, footer: 0.3 }),
    element("pageSetup", {
      paperSize: A4,
      fitToHeight: 0,
      orientation: width > PORTRAIT_WIDTH ? "landscape" : "portrait",
    }),
  );
}

/** The header of a long sheet with one table, which stays on screen and is printed on every page. */
export function repeatedRow(rows: readonly DraftRow[]): number | undefined {
  const [only, ...others] = rows.flatMap(({ role }, index) => (role === "header" ? [index + 1] : []));
  return only && only < ROWS_ON_SCREEN / 3 && others.length === 0 && rows.length > ROWS_ON_SCREEN
    ? only
    : undefined;
}

function columnsOf(rows: readonly DraftRow[]): Column[] {
  const count = rows.reduce((most, { cells }) => Math.max(most, cells.length), 1);
  const columns = Array.from({ length: count }, (_, index) => columnOf(rows, index));

  // Lines of text span the columns, so a narrow table is widened to give them room.
  const lacking = rows.some(isBanner) ? Math.max(LEAST_TEXT_WIDTH - widthOf(columns), 0) : 0;
  return columns.map((column) => ({ ...column, width: Math.ceil(column.width + lacking / count) }));
}

function columnOf(rows: readonly DraftRow[], index: number): Column {
  const filled = (row: DraftRow): DraftCell[] => row.cells.slice(index, index + 1).filter(isFilled);
  const all = rows.filter((row) => !isBanner(row)).flatMap(filled);
  const body = rows.filter(({ role }) => role === "body").flatMap(filled);

  const shared = sharedFormat(all);
  const longest = all.reduce((most, cell) => Math.max(most, lengthOf(shown(cell, shared))), 0);

  return {
    width: Math.min(Math.max(longest * 1.1 + PADDING, NARROWEST), WIDEST),
    isNumeric: body.filter(isFigure).length * 2 > body.length,
    format: shared,
  };
}

/** Fractions line up at the same number of places. Whole numbers are left alone, since they may be years or ids. */
function sharedFormat(cells: readonly DraftCell[]): string {
  const places = cells.reduce((most, { value, format, formula }) => {
    if (typeof value !== "number" || format) return most;

    const own = plainValue(value).split(".")[1]?.length ?? 0;
    return Math.max(most, formula === undefined || Math.abs(value) < 1 ? own : Math.min(own, 2));
  }, 0);

  return places === 0 || places > 6 ? "General" : `#,##0.${"0".repeat(Math.max(places, 2))}`;
}

function rowElement(row: DraftRow, number: number, columns: readonly Column[], styles: Styles): Element {
  const isRuled = row.role === "header" || row.role === "body";
  const firstFilled = row.cells.findIndex(isFilled);
  let lines = 1;

  const cells = columns.slice(0, row.cells.length).flatMap((column, index) => {
    const cell = row.cells[index];
    if (!cell || !(isFilled(cell) || isRuled || (row.role === "total" && index > firstFilled))) return [];

    const room = (isBanner(row) ? widthOf(columns) : column.width) - PADDING / 2;
    const own = linesOf(shown(cell, column.format), row.role === "title" ? room * 0.55 : room);
    lines = Math.max(lines, own);

    return [cellElement(cell, { s: styles.idOf(styleOf(cell, row.role, column, own > 1)) })];
  });

  const height = Math.min(
    lines * LINE_HEIGHT * (row.role === "title" && lines > 1 ? 1.4 : 1) + LEADING[row.role],
    TALLEST,
  );
  return element("row", { r: number, ht: height, customHeight: 1 }, ...cells);
}

function styleOf(cell: DraftCell, role: Role, column: Column, wraps: boolean): Style {
  const isInTotals = role === "subtotal" || role === "total";
  const followsColumn = role === "header" || (isInTotals && !isFigure(cell));
  const isRight = followsColumn ? column.isNumeric : isFigure(cell) && role !== "text";

  return { role, format: formatOf(cell, column.format), alignment: isRight ? "right" : "left", wraps };
}

function formatOf({ value, format, formula }: DraftCell, shared: string): string {
  if (typeof value === "string" && formula === undefined) return "General";

  // Excel would show it with an exponent.
  const isLong = typeof value === "number" && Math.abs(value) >= 1e11;
  return format ?? (isLong && shared === "General" ? "0" : shared);
}

function shown(cell: DraftCell, shared: string): string {
  const { value = cell.formula === undefined ? "" : 1_000_000 } = cell;
  return typeof value === "number" ? format(formatOf(cell, shared), value) : plainValue(value);
}

/** A line of text that is alone in its row and outside any table. */
function isBanner({ role, cells }: DraftRow): boolean {
  const isOutside = role === "text" || role === "title" || role === "heading";
  return isOutside && typeof cells[0]?.value === "string" && !cells.slice(1).some(isFilled);
}

function isFilled({ value, formula }: DraftCell): boolean {
  return value !== undefined || formula !== undefined;
}

function isFigure({ value, formula }: DraftCell): boolean {
  return typeof value === "number" || (value === undefined && formula !== undefined);
}

function widthOf(columns: readonly Column[]): number {
  return columns.reduce((total, { width }) => total + width, 0);
}

function linesOf(text: string, room: number): number {
  return text.split("\n").reduce((total, line) => total + Math.max(Math.ceil(lengthOf(line) / room), 1), 0);
}

/** Of its longest line. Chinese, Japanese and Korean characters take two places. */
function lengthOf(text: string): number {
  const lines = text.replace(/[\u2E80-\uD7AF]/g, "  ").split("\n");
  return Math.max(...lines.map((line) => line.length));
}
