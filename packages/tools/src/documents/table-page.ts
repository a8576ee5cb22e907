import { estimateTokens } from "@retinue/models";
import type { Output } from "../output/outputs.ts";
import { shortened } from "../output/shortened.ts";
import type { ToolContext } from "../tool.ts";
import type { Table } from "./job.ts";
import { type Row, rowsFrom } from "./table-rows.ts";
import { bracketed, columnName, counted } from "./wording.ts";

export interface RowRange {
  readonly line?: number | undefined;
  readonly lines?: number | undefined;
}

/** A longer table that is opened with no range gets a sample: sums over it are work for a program. */
const MOST_UNASKED_ROWS = 1000;
const SAMPLE_ROWS = 20;

const FOOTER_TOKENS = 70;
const LEAST_ROW_TOKENS = 30;
const MOST_LETTERS = 52;

/** A table's shape, its header, as many whole rows as fit, and how to read on. */
export async function pageOf(
  table: Table,
  output: Output,
  { line, lines }: RowRange,
  { budget, signal, secrets }: Pick<ToolContext, "budget" | "signal" | "secrets">,
): Promise<string> {
  if (table.rows === 0) return bracketed([`${nameOf(table)} is empty.`, ...table.notes]).trim();
  if (line && line > table.lastRow) return `[${nameOf(table)} ends at row ${table.lastRow}.]`;

  const first = line || 1;
  const opening = openingOf(table, output, first, budget);
  const room = Math.max(budget - estimateTokens(opening) - FOOTER_TOKENS, LEAST_ROW_TOKENS);

  const isUnasked = line === undefined && !lines;
  const most = lines || (isUnasked ? MOST_UNASKED_ROWS : table.rows);
  const reader = { mask: await secrets.mask(), signal };
  const fitting = await gathered(table, rowsFrom(output.location, first, reader), most, room);

  const isToEnd = fitting.at(-1)?.number === table.lastRow;
  const rows = isUnasked && !isToEnd ? fitting.slice(0, SAMPLE_ROWS) : fitting;
  const body = rows.map((row) => shown(table, row)).join("\n");

  const cut = estimateTokens(body) > room ? rows[0] : undefined;
  const closing = bracketed([
    ...(cut
      ? [`Row ${cut.number} is cut short: read ${output.path} with raw=true and line=${cut.line}.`]
      : []),
    ...howToReadOn(table, rows),
  ]);
  return `${opening}${shortened(body, room)}\n${closing}`.replace(/\n$/, "");
}

/** The first row is taken even if it doesn't fit, so that paging always moves on. */
async function gathered(
  table: Table,
  rows: AsyncIterable<Row>,
  most: number,
  tokens: number,
): Promise<Row[]> {
  const taken: Row[] = [];
  let left = tokens;

  for await (const row of rows) {
    left -= estimateTokens(`${shown(table, row)}\n`);
    if (left < 0 && taken.length > 0) break;

    taken.push(row);
    if (taken.length >= most) break;
  }
  return taken;
}

function openingOf(table: Table, { path }: Output, first: number, budget: number): string {
  const { sheet, header, columns, notes } = table;
  const said = notes.length > 0 ? [shortened(notes.join(" "), budget / 3)] : [];
  const letters = Array.from({ length: Math.min(columns, MOST_LETTERS) }, (_, index) =>
    columnName(index + 1),
  );

  const repeated =
    header && header.row < first ? shown(table, { number: header.row, text: header.text }) : "";
  return [
    bracketed([shapeOf(table), ...said, `As plain CSV for the shell or a search: ${path}`]),
    sheet ? `row: ${letters.join(",")}${columns > MOST_LETTERS ? ",…" : ""}\n` : "",
    repeated && `${shortened(repeated, budget / 4)}\n`,
  ].join("");
}

function shapeOf(table: Table): string {
  const { sheet, header, rows, lastRow, columns } = table;
  if (!sheet) {
    const body = header
      ? `A header and ${counted(rows - 1, "row")}`
      : `No header and ${counted(rows, "row")}`;
    return `${body}, in ${counted(columns, "column")}.`;
  }

  const headed = header ? `, with the header in row ${header.row}` : "";
  const extent = `A1:${columnName(columns)}${lastRow}`;
  return `${nameOf(table)}, ${extent}: ${counted(rows, "filled row")}, ${counted(columns, "column")}${headed}.`;
}

function nameOf({ sheet }: Table): string {
  if (!sheet) return "The table";
  return `${sheet.isHidden ? "Hidden sheet" : "Sheet"} ${JSON.stringify(sheet.name)}`;
}

/** Only a sheet's rows are numbered, since its cells are filled by their addresses. */
function shown({ sheet }: Table, { number, text }: Pick<Row, "number" | "text">): string {
  return sheet ? `${number}: ${text}` : text;
}

function howToReadOn({ sheet, lastRow }: Table, rows: readonly Row[]): string[] {
  const last = rows.at(-1)?.number ?? lastRow;
  if (last === lastRow) return [];

  const which = sheet ? `sheet=${JSON.stringify(sheet.name)} and ` : "";
  return [
    `Rows ${rows[0]?.number} to ${last} of ${lastRow} are shown. Read on with ${which}line=${last + 1}.`,
  ];
}
