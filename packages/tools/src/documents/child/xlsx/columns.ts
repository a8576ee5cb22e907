import { format } from "numfmt";
import { plainValue } from "./cells.ts";
import type { DraftCell, DraftRow } from "./draft.ts";

export interface Column {
  /** In characters. */
  readonly width: number;
  readonly isNumeric: boolean;
  readonly format: string;
}

const NARROWEST = 10;
const WIDEST = 50;
export const PADDING = 4;
const LEAST_TEXT_WIDTH = 70;

export function columnsOf(rows: readonly DraftRow[]): Column[] {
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

export function formatOf({ value, format, formula }: DraftCell, shared: string): string {
  if (typeof value === "string" && formula === undefined) return "General";

  // Excel would show it with an exponent.
  const isLong = typeof value === "number" && Math.abs(value) >= 1e11;
  return format ?? (isLong && shared === "General" ? "0" : shared);
}

export function shown(cell: DraftCell, shared: string): string {
  const { value = cell.formula === undefined ? "" : 1_000_000 } = cell;
  return typeof value === "number" ? format(formatOf(cell, shared), value) : plainValue(value);
}

/** A line of text that is alone in its row and outside any table. */
export function isBanner({ role, cells }: DraftRow): boolean {
  const isOutside = role === "text" || role === "title" || role === "heading";
  return isOutside && typeof cells[0]?.value === "string" && !cells.slice(1).some(isFilled);
}

export function isFilled({ value, formula }: DraftCell): boolean {
  return value !== undefined || formula !== undefined;
}

export function isFigure({ value, formula }: DraftCell): boolean {
  return typeof value === "number" || (value === undefined && formula !== undefined);
}

export function widthOf(columns: readonly Column[]): number {
  return columns.reduce((total, { width }) => total + width, 0);
}

/** Of its longest line. Chinese, Japanese and Korean characters take two places. */
export function lengthOf(text: string): number {
  const lines = text.replace(/[\u2E80-\uD7AF]/g, "  ").split("\n");
  return Math.max(...lines.map((line) => line.length));
}
