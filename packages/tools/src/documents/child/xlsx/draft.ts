import type { Entry } from "../../job.ts";
import { type Block, blocksOf, cellText } from "../prose/markdown.ts";
import { Refusal } from "../refusal.ts";
import { type Address, LAST } from "./address.ts";
import type { Cell } from "./cells.ts";
import { serialOf } from "./dates.ts";
import { cellFrom } from "./entries.ts";
import { rolesOf } from "./roles.ts";
import type { Role } from "./styles.ts";

/** A new sheet: what is in each row, and what the row is for. */
export interface Draft {
  readonly name: string;
  readonly rows: readonly DraftRow[];
}

export interface DraftRow {
  readonly role: Role;
  readonly cells: readonly DraftCell[];
}

export interface DraftCell extends Cell {
  readonly format?: string | undefined;
}

interface Line {
  readonly role: Role;
  readonly entries: readonly Entry[];
}

const LONGEST_NAME = 31;

/** An amount as English writes it. Leading zeros and a dozen digits mark an id, which stays text. */
const AMOUNT = /^(-?)(\p{Sc}?)(0|[1-9]\d{0,10}|[1-9]\d{0,2}(?:,\d{3}){1,3})(?:\.(\d{1,4}))?(%| ?\p{Sc})?$/u;

/** Row n of the sheet is the nth given, since formulas count on that. */
export function draftOfRows(rows: readonly (readonly Entry[])[]): Draft {
  if (rows.length > LAST.row || rows.some((row) => row.length > LAST.column)) {
    throw new Refusal(`was not written: a sheet holds ${LAST.row} rows and ${LAST.column} columns`);
  }

  const roles = rolesOf(rows);
  const cellsOf = (entries: readonly Entry[], row: number): DraftCell[] =>
    entries.map((entry, index) => dated(entry, { row, column: index + 1 }));

  return {
    name: "Sheet1",
    rows: rows.map((entries, index) => ({
      role: roles[index] ?? "text",
      cells: cellsOf(entries, index + 1),
    })),
  };
}

/** A sheet for each page, named after its first heading. */
export function draftsOfMarkdown(markdown: string): Draft[] {
  const pages: Line[][] = [[]];
  for (const block of blocksOf(markdown)) {
    if (block.kind === "break") pages.push([]);
    else pages.at(-1)?.push(...linesOf(block), { role: "text", entries: [] });
  }

  const taken = new Set<string>(["history"]);
  return pages.map((lines, index) => {
    const heading = lines.find(({ role }) => role === "title" || role === "heading")?.entries[0] ?? "";
    const wanted = String(heading)
      .replace(/[\\/?*[\]:'\p{Cc}]/gu, " ")
      .slice(0, LONGEST_NAME)
      .toWellFormed()
      .trim();
    const name =
      wanted && !taken.has(wanted.toLowerCase()) && !/^sheet\d+$/i.test(wanted)
        ? wanted
        : `Sheet${index + 1}`;
    taken.add(name.toLowerCase());

    const rows = lines.map(({ role, entries }, above) => ({
      role,
      cells: entries.map((entry, left) =>
        (role === "header" ? cellFrom : typed)(entry, { row: above + 1, column: left + 1 }),
      ),
    }));
    return { name, rows };
  });
}

function linesOf(block: Block): Line[] {
  const text = (lines: string, role: Role = "text"): Line[] =>
    lines.split("\n").map((line) => ({ role, entries: [line] }));

  switch (block.kind) {
    case "heading":
      return text(cellText(block.spans), block.level === 1 ? "title" : "heading");
    case "paragraph":
      return text(cellText(block.spans));
    case "code":
      return text(block.text);
    case "quote":
      return block.blocks.flatMap(linesOf);
    case "list":
      return block.items.flatMap((item, index) => {
        const [first, ...rest] = item.flatMap(linesOf);
        const marker = block.start === undefined ? "•" : `${block.start + index}.`;
        return first?.role === "text"
          ? [...text(`${marker} ${first.entries[0]}`), ...rest]
          : item.flatMap(linesOf);
      });
    case "table":
      return block.rows.map((row, index) => {
        const isBold =
          index > 0 && index === block.rows.length - 1 && row.flat().every(({ isBold }) => isBold);
        const role = isBold ? "total" : "body";
        return { role: index === 0 ? "header" : role, entries: row.map(cellText) };
      });
    default:
      return [];
  }
}

function dated(entry: Entry, address: Address): DraftCell {
  const serial = typeof entry === "string" ? serialOf(entry, false) : undefined;
  if (serial === undefined) return cellFrom(entry, address);

  return { ...address, value: serial, format: "yyyy-mm-dd hh:mm:ss".slice(0, String(entry).length) };
}

/** Markdown has only text, so an amount becomes a number that is formatted to look as it was written. */
function typed(entry: Entry, address: Address): DraftCell {
  const [, sign, before, whole, decimals = "", after = ""] = AMOUNT.exec(String(entry)) ?? [];
  if (!whole) return dated(entry, address);

  const digits = `${sign}${whole.replaceAll(",", "")}.${decimals}0`;
  const literal = (text = ""): string => (text === "" || text === "%" ? text : `"${text}"`);
  const places = decimals && `.${"0".repeat(decimals.length)}`;

  return {
    ...address,
    value: Number(after === "%" ? `${digits}e-2` : digits),
    format: `${literal(before)}${whole.includes(",") ? "#,##0" : "0"}${places}${literal(after)}`,
  };
}
