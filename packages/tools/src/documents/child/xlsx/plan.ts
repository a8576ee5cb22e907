import { getFormatInfo } from "numfmt";
import type { Entry } from "../../job.ts";
import { Refusal } from "../refusal.ts";
import { childOf, type Element, isElement, isNamed, piecesOf } from "../xml.ts";
import { type Address, isWithin, nameOf, parseRange, type Range } from "./address.ts";
import { MOST_CALCULATED_CELLS } from "./calculate.ts";
import { type Cell, RowReader, type StoredCell } from "./cells.ts";
import { serialOf } from "./dates.ts";
import { cellFrom } from "./entries.ts";
import type { ExcelTable } from "./tables.ts";
import { isOn, type Sheet, type Workbook } from "./workbook.ts";

export interface Target extends Address {
  readonly entry: Entry;
}

export interface Change extends Cell {
  readonly style: string | undefined;
}

/** What filling will do to a sheet. */
export interface Plan extends Sheet {
  /** In the order of the sheet. */
  readonly changes: readonly Change[];
  /** As they will be. It stops once there are too many to calculate. */
  readonly cells: readonly Cell[];
  readonly hasFormulas: boolean;
  readonly replacedFormulas: readonly string[];
  /** The cells that array formulas fill. */
  readonly arrays: readonly Range[];
  readonly hasHiddenRows: boolean;
}

/** What a pass over a sheet finds. */
interface Findings {
  readonly untouched: Cell[];
  readonly replaced: Map<string, StoredCell>;
  readonly rowStyles: Map<number, string | undefined>;
  readonly columns: Element[];
  readonly merged: Range[];
  readonly arrays: Range[];
  hasFormulas: boolean;
  hasHiddenRows: boolean;
}

/** `held` is how many cells the plans of other sheets hold. Refuses a target that Excel would hide or choke on. */
export async function planOf(
  workbook: Workbook,
  sheet: Sheet,
  given: readonly Target[],
  tables: readonly ExcelTable[],
  held: number,
): Promise<Plan> {
  const targets = new Map(given.map((target) => [nameOf(target), target]));
  const found = await examine(workbook, sheet, targets, MOST_CALCULATED_CELLS - held);
  const headers = tables.flatMap((table) => (table.sheet === sheet && table.header) || []);

  const changes = [...targets.values()].sort(inSheetOrder).map((target) => {
    checkTarget(target, found, headers);
    return changeOf(workbook, target, styleAt(target, found), tables);
  });

  return {
    ...sheet,
    changes,
    cells: [...found.untouched, ...changes].sort(inSheetOrder),
    hasFormulas: found.hasFormulas || changes.some(({ formula }) => formula !== undefined),
    replacedFormulas: [...found.replaced.values()].filter(({ formula }) => formula !== undefined).map(nameOf),
    arrays: found.arrays,
    hasHiddenRows: found.hasHiddenRows,
  };
}

function inSheetOrder(a: Address, b: Address): number {
  return a.row - b.row || a.column - b.column;
}

async function examine(
  workbook: Workbook,
  { part }: Sheet,
  targets: ReadonlyMap<string, Target>,
  room: number,
): Promise<Findings> {
  const reader = new RowReader(workbook);
  const targetRows = new Set([...targets.values()].map(({ row }) => row));
  const found: Findings = {
    untouched: [],
    replaced: new Map(),
    rowStyles: new Map(),
    columns: [],
    merged: [],
    arrays: [],
    hasFormulas: false,
    hasHiddenRows: false,
  };

  function seeCell(cell: StoredCell): void {
    const { element, ...plain } = cell;
    const { t = "", ref = "" } = childOf(element, "f")?.attributes ?? {};

    if (t === "array" || t === "dataTable") found.arrays.push(parseRange(ref) ?? { from: plain, to: plain });
    found.hasFormulas ||= cell.formula !== undefined;

    if (targetRows.has(cell.row) && targets.has(nameOf(cell))) found.replaced.set(nameOf(cell), cell);
    else if ((cell.value ?? cell.formula) !== undefined && found.untouched.length <= room)
      found.untouched.push(plain);
  }

  function seeRow(row: Element): void {
    for (const cell of reader.cellsOf(row)) seeCell(cell);

    const { hidden, customFormat, s } = row.attributes;
    found.hasHiddenRows ||= isOn(hidden);
    if (targetRows.has(reader.row) && isOn(customFormat)) found.rowStyles.set(reader.row, s);
  }

  for await (const pieces of piecesOf(workbook.archive.read(part), ["row", "col", "mergeCell"])) {
    for (const piece of pieces.filter(isElement)) {
      const range = parseRange(piece.attributes.ref ?? "");

      if (isNamed(piece, "row")) seeRow(piece);
      else if (isNamed(piece, "col")) found.columns.push(piece);
      else if (range) found.merged.push(range);
    }
  }
  return found;
}

function checkTarget(target: Target, { merged, arrays }: Findings, headers: readonly Range[]): void {
  const refusal = (fault: string): Refusal => new Refusal(`was not filled: ${nameOf(target)} ${fault}`);
  const first = merged.find((range) => isWithin(target, range))?.from;

  if (first && nameOf(first) !== nameOf(target)) {
    throw refusal(`is merged into ${nameOf(first)}, so nobody would see it. Set ${nameOf(first)}`);
  }
  if (arrays.some((range) => isWithin(target, range))) throw refusal("is filled by an array formula");
  if (headers.some((range) => isWithin(target, range))) {
    throw refusal("names a column of an Excel table, and formulas depend on that name");
  }
}

/** A cell that isn't stored looks as its row does, or else as its column does. */
function styleAt(target: Address, { replaced, rowStyles, columns }: Findings): string | undefined {
  const stored = replaced.get(nameOf(target));
  if (stored) return stored.element.attributes.s;

  const column = columns.find(
    ({ attributes: { min, max } }) => Number(min) <= target.column && target.column <= Number(max),
  );
  return rowStyles.get(target.row) ?? column?.attributes.style;
}

/** JSON has no dates, so an ISO date is one where the cell is formatted for it. */
function changeOf(
  { formats, is1904 }: Workbook,
  { entry, row, column }: Target,
  style: string | undefined,
  tables: readonly ExcelTable[],
): Change {
  const isForDates = getFormatInfo(formats[Number(style ?? 0)] ?? "General").isDate;
  const serial = isForDates && typeof entry === "string" ? serialOf(entry, is1904) : undefined;

  return { ...cellFrom(serial ?? entry, { row, column }, tables), style };
}
