import { type Element, element } from "../xml.ts";
import { nameOf } from "./address.ts";
import { cellElement } from "./cells.ts";
import {
  type Column,
  columnsOf,
  formatOf,
  isBanner,
  isFigure,
  isFilled,
  lengthOf,
  PADDING,
  shown,
  widthOf,
} from "./columns.ts";
import type { DraftCell, DraftRow } from "./draft.ts";
import { MAIN_NAMESPACE, type Role, type Style, type Styles } from "./styles.ts";

/** In characters. */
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

function linesOf(text: string, room: number): number {
  return text.split("\n").reduce((total, line) => total + Math.max(Math.ceil(lengthOf(line) / room), 1), 0);
}
