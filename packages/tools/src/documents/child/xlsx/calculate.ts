import { readFileSync } from "node:fs";
import { initSync, Model } from "@ironcalc/wasm";
import { quoted } from "../../wording.ts";
import { Refusal } from "../refusal.ts";
import { type Address, nameOf } from "./address.ts";
import { type Cell, type CellValue, plainValue } from "./cells.ts";
import { codeOf } from "./formula.ts";
import type { DefinedName } from "./workbook.ts";

export interface Book {
  readonly sheets: readonly { readonly name: string; readonly cells: readonly Cell[] }[];
  readonly names: readonly DefinedName[];
  readonly timezone: string;
}

/**
 * Values for every formula or for none. One that the engine can't do would pass a wrong value on to others,
 * and IFERROR would hide that it had.
 */
export type Calculation =
  | { readonly kind: "calculated"; valueAt(sheet: number, address: Address): CellValue }
  | { readonly kind: "skipped"; readonly reason: string };

/** The engine takes about 2 kB for each. */
export const MOST_CALCULATED_CELLS = 150_000;

const CELL_TYPES = { number: 1, boolean: 4, error: 16 };
const UNPARSED = "#ERROR!";
const ENGINE_ERRORS = [UNPARSED, "#NAME?", "#N/IMPL!", "#CIRC!", "#SPILL!", "#CALC!"];

/** The engine only gives values as formatted. */
const ALL_DIGITS = "0.00000000000000E+00";

initSync({ module: readFileSync(new URL("wasm_bg.wasm", import.meta.resolve("@ironcalc/wasm"))) });

export function calculate(book: Book): Calculation {
  const count = book.sheets.reduce((total, { cells }) => total + cells.length, 0);
  if (count > MOST_CALCULATED_CELLS) return { kind: "skipped", reason: "the workbook is too large" };

  try {
    return evaluated(book);
  } catch {
    // A workbook that the engine fails on is still worth saving.
    return { kind: "skipped", reason: "the workbook has something that can't be calculated here" };
  }
}

/** Excel calls a whole file corrupt if one formula in it can't be parsed. */
export function checkFormulas(cells: readonly Cell[]): void {
  const model = new Model("check", "en", "UTC", "en");

  for (const { formula, ...address } of cells) {
    if (formula === undefined || codeOf(formula).includes("[")) continue;

    const code = codeOf(formula);
    model.setUserInput(0, 1, 1, `=IF(TRUE,1,${formula})`);
    if (
      code.split("(").length === code.split(")").length &&
      model.getFormattedCellValue(0, 1, 1) === "1" &&
      formula
    )
      continue;

    throw new Refusal(
      `was not written: the formula for ${nameOf(address)}, ${quoted(formula)}, can't be parsed. ` +
        "Write it as English Excel does, with commas between arguments",
    );
  }
}

function evaluated({ sheets, names, timezone }: Book): Calculation {
  const model = new Model("book", "en", timezone, "en");
  model.pauseEvaluation();

  for (const [index, { name }] of sheets.entries()) {
    if (index > 0) model.newSheet();
    model.renameSheet(index, name);
  }

  const unknown = names.filter((name) => !define(model, name, sheets)).map(({ name }) => name.toLowerCase());
  for (const [index, { cells }] of sheets.entries()) for (const cell of cells) enter(model, index, cell);
  model.evaluate();

  for (const [index, { name, cells }] of sheets.entries()) {
    const beyond = cells.find(
      (cell) => cell.formula !== undefined && !isUnderstood(model, index, cell, unknown),
    );
    if (beyond) {
      return {
        kind: "skipped",
        reason: `${name}!${nameOf(beyond)} has a formula that can't be calculated here. Check it for a wrong name or a circle`,
      };
    }
  }
  return { kind: "calculated", valueAt: (sheet, address) => valueAt(model, sheet, address) };
}

/** The engine only takes a name that stands for cells. */
function define(model: Model, { name, formula, sheet }: DefinedName, sheets: Book["sheets"]): boolean {
  try {
    const scope = sheet === undefined ? undefined : sheets.findIndex((one) => one.name === sheet);
    model.newDefinedName(name, scope, formula);
    return true;
  } catch {
    return false;
  }
}

function enter(model: Model, sheet: number, { row, column, value, formula }: Cell): void {
  if (formula !== undefined) {
    model.setUserInput(sheet, row, column, `=${formula}`);
    model.updateRangeStyle({ sheet, row, column, width: 1, height: 1 }, "num_fmt", ALL_DIGITS);
  } else if (value !== undefined) {
    model.setUserInput(sheet, row, column, typeof value === "string" ? `'${value}` : plainValue(value));
  }
}

function isUnderstood(model: Model, sheet: number, cell: Cell, unknownNames: readonly string[]): boolean {
  const { row, column, formula = "" } = cell;
  const code = codeOf(formula).toLowerCase();
  const words = code.split(/[^\p{L}\d_.\\]+/u);

  // Brackets refer to a table or another workbook, and the engine has neither.
  if (code.includes("[") || unknownNames.some((name) => words.includes(name))) return false;

  // The engine gives back a function that it doesn't know in lower case.
  if (/[a-z][\w.]*\(/.test(codeOf(model.getCellContent(sheet, row, column)))) return false;

  const structure = model.getCellArrayStructure(sheet, row, column);
  const spills =
    typeof structure === "object" &&
    "DynamicAnchor" in structure &&
    structure.DynamicAnchor.some((size) => size > 1);
  return !spills && !ENGINE_ERRORS.includes(model.getFormattedCellValue(sheet, row, column));
}

function valueAt(model: Model, sheet: number, { row, column }: Address): CellValue {
  const text = model.getFormattedCellValue(sheet, row, column);
  const type = model.getCellType(sheet, row, column);

  if (type === CELL_TYPES.number) return Number(text);
  if (type === CELL_TYPES.boolean) return text === "TRUE";
  return type === CELL_TYPES.error ? { error: text } : text;
}
