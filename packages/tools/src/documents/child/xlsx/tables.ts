import { childOf, childrenOf, elementsOf } from "../xml.ts";
import { parseRange, type Range } from "./address.ts";
import { decoded } from "./strings.ts";
import { relationsOf, type Sheet, type Workbook } from "./workbook.ts";

/** A range that Excel knows by a name, and whose columns it knows by theirs. */
export interface ExcelTable {
  readonly sheet: Sheet;
  readonly name: string;
  readonly columns: readonly string[];
  readonly header: Range | undefined;
}

const SPECIAL_ITEMS = ["", "#all", "#data", "#headers", "#totals", "#this row"];

export async function tablesOf({ archive, sheets }: Workbook): Promise<ExcelTable[]> {
  const tables: ExcelTable[] = [];

  for (const sheet of sheets) {
    for (const { part } of (await relationsOf(archive, sheet.part)).filter(({ kind }) => kind === "table")) {
      const [root] = await elementsOf(archive.read(part), "table");
      if (!root) continue;

      const { displayName = "", headerRowCount, ref = "" } = root.attributes;
      const range = headerRowCount === "0" ? undefined : parseRange(ref);
      const columns = childrenOf(childOf(root, "tableColumns"), "tableColumn");

      tables.push({
        sheet,
        name: displayName,
        columns: columns.map(({ attributes }) => decoded(attributes.name ?? "")),
        header: range && { from: range.from, to: { row: range.from.row, column: range.to.column } },
      });
    }
  }
  return tables;
}

/** Whether a reference such as Orders[Amount] names a table and columns that are there. */
export function isInTables(reference: string, tables: readonly ExcelTable[]): boolean {
  const text = reference.toLowerCase();
  const table = tables.find(({ name }) => text.startsWith(`${name.toLowerCase()}[`));
  if (!table) return false;

  const known = [...SPECIAL_ITEMS, ...table.columns.map((column) => column.toLowerCase())];
  const items = [...text.matchAll(/\[@?((?:[^[\]']|'.)*)\]/g)];
  return items.every(([, item = ""]) => known.includes(item.replace(/'(.)/g, "$1")));
}
