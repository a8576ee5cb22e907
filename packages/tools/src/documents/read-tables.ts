import { estimateTokens } from "@retinue/models";
import type { Output } from "../output/outputs.ts";
import { shortened } from "../output/shortened.ts";
import { type ToolContext, ToolError } from "../tool.ts";
import { within } from "./conversion.ts";
import type { Table } from "./job.ts";
import { pageOf, type RowRange } from "./table-page.ts";
import { bracketed, counted, listed } from "./wording.ts";

type Context = Pick<ToolContext, "budget" | "signal" | "secrets">;

/** With less room than this, a sheet is only named. */
const LEAST_SHEET_TOKENS = 250;
const FOOTER_TOKENS = 25;
const MOST_SHEETS_NAMED = 100;

/** A page of one table or, if none is asked for, as many of a workbook's sheets as there is room for. */
export async function readTables(
  tables: readonly Table[],
  folder: Output,
  { sheet, ...range }: RowRange & { readonly sheet?: string | undefined },
  { budget, signal, secrets }: Context,
): Promise<string> {
  const page = (table: Table, tokens: number): Promise<string> =>
    pageOf(table, within(folder, table.file), range, { budget: tokens, signal, secrets });

  const visibleFirst = tables.toSorted((a, b) => Number(a.sheet?.isHidden) - Number(b.sheet?.isHidden));
  const [first, ...others] = visibleFirst;

  if (!first) return "[It has no sheet with cells.]";
  if (sheet && first.sheet) return page(named(tables, sheet), budget);
  if (others.length === 0) return page(first, budget);

  let text = bracketed([shortened(`${counted(tables.length, "sheet")}: ${overviewOf(tables)}.`, budget / 4)]);

  if (range.line || range.lines) {
    text += bracketed(["Only one is shown. Read another by its name, with sheet."]);
    return text + (await page(first, budget - estimateTokens(text)));
  }

  for (const [index, table] of visibleFirst.entries()) {
    const left = budget - FOOTER_TOKENS - estimateTokens(text);
    if (index > 0 && left < LEAST_SHEET_TOKENS) {
      return `${text}[${counted(tables.length - index, "sheet")} not shown. Read one by its name, with sheet.]`;
    }
    text += `${await page(table, left)}\n`;
  }
  return text.trimEnd();
}

/** By its name in any case, or else by its position. */
function named(tables: readonly Table[], wanted: string): Table {
  const plain = (name = ""): string => name.trim().toLowerCase();
  const table =
    tables.find(({ sheet }) => plain(sheet?.name) === plain(wanted)) ?? tables[Number(wanted) - 1];

  if (!table)
    throw new ToolError(`There is no sheet ${JSON.stringify(wanted)}. There are ${overviewOf(tables)}.`);
  return table;
}

function overviewOf(tables: readonly Table[]): string {
  const entries = tables.map(
    ({ sheet, rows }) =>
      `${JSON.stringify(sheet?.name)} (${sheet?.isHidden ? "hidden, " : ""}${counted(rows, "row")})`,
  );
  return listed(entries, MOST_SHEETS_NAMED);
}
