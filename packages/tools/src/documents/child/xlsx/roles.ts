import type { Entry } from "../../job.ts";
import { headerIndex, OPENING_ROWS } from "../header.ts";
import type { Role } from "./styles.ts";

type Row = readonly Entry[];

const SUM_OF_COLUMN = /^=?(SUM\(|SUBTOTAL\(\d+,)\$?([A-Z]+)\$?\d+:\$?\2\$?\d+\)$/i;
const TOTAL_LABEL = /^(sub|grand )?total\b/i;

/** A label, a rate and an amount. */
const MOST_CELLS_OF_TOTAL = 3;

/** What each row is for, by its shape: a title, lines of text, a table, its totals. It only decides how they look. */
export function rolesOf(rows: readonly Row[]): Role[] {
  // Labels may look like figures, as months do, and only their being text tells them from the rows below.
  const opening = rows.slice(0, OPENING_ROWS);
  const header =
    headerIndex(opening.map((row) => row.map(asText))) ?? headerIndex(opening.map((row) => row.map(asKind)));
  if (header === undefined) return rows.map(() => "text");

  const width = rows[header]?.length ?? 0;
  const roles: Role[] = [];

  for (const [index, row] of rows.entries()) {
    if (index === header) roles.push("header");
    else if (index > header) roles.push(roleBelowHeader(row, rows[index + 1] ?? [], roles.at(-1), width));
    else roles.push(index === 0 && filledOf(row).length === 1 ? "title" : "text");
  }
  return roles.map((role, index) =>
    role === "subtotal" && roles[index + 1] !== "subtotal" ? "total" : role,
  );
}

function roleBelowHeader(row: Row, next: Row, previous: Role | undefined, width: number): Role {
  const filled = filledOf(row);

  if (filled.length === 0) return "text";
  if (previous === "header") return "body";
  if (isTotal(row, previous, width)) return "subtotal";
  if (previous === "body") return "body";
  if (filled.length === 1) return "text";

  const isAllText = filled.every((entry) => typeof entry === "string");
  if (isAllText && next.some((entry) => typeof entry === "number")) return "header";
  return filled.length * 2 > width ? "body" : "text";
}

function isTotal(row: Row, previous: Role | undefined, width: number): boolean {
  const filled = filledOf(row);
  const last = filled.at(-1);

  if (filled.some((entry) => typeof entry === "object" && SUM_OF_COLUMN.test(entry?.formula ?? "")))
    return true;
  if (typeof last === "string" || filled.length > MOST_CELLS_OF_TOTAL) return false;
  if (previous === "subtotal") return filled.length < width || width === 2;
  if (TOTAL_LABEL.test(String(filled[0]))) return true;

  return previous !== "body" && filled.length < width && typeof last === "object";
}

function filledOf(row: Row): Entry[] {
  return row.filter((entry) => entry !== null && entry !== "");
}

/** A formula counts as a figure. */
function asText(entry: Entry): string {
  return entry !== null && typeof entry === "object" ? "0" : String(entry ?? "");
}

function asKind(entry: Entry): string {
  return typeof entry === "string" && entry !== "" ? "text" : asText(entry);
}
