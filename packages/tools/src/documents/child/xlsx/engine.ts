import { readFileSync } from "node:fs";
import { initSync, Model } from "@ironcalc/wasm";
import { type Address, nameOf } from "./address.ts";
import type { Book, Calculation } from "./calculate.ts";
import { type Cell, type CellValue, plainValue } from "./cells.ts";
import { codeOf, needsArray } from "./formula.ts";
import type { DefinedName } from "./workbook.ts";

const CELL_TYPES = { number: 1, boolean: 4, error: 16 };
const ENGINE_ERRORS = ["#ERROR!", "#NAME?", "#N/IMPL!", "#CIRC!", "#SPILL!", "#CALC!"];

/** The engine only gives values as formatted. */
const ALL_DIGITS = "0.00000000000000E+00";

initSync({ module: readFileSync(new URL("wasm_bg.wasm", import.meta.resolve("@ironcalc/wasm"))) });

const scratch = new Model("scratch", "en", "UTC", "en");

export function isParsable(formula: string): boolean {
  const code = codeOf(formula);
  if (formula === "" || /(?![\t\n])\p{Cc}/u.test(formula)) return false;
  if (code.split("(").length !== code.split(")").length) return false;

  // The engine can't judge a reference to a table or to another workbook.
  if (code.includes("[")) return true;

  // In a branch that is never taken, it is parsed and not evaluated.
  scratch.setUserInput(0, 1, 1, `=IF(TRUE,1,${formula})`);
  return scratch.getFormattedCellValue(0, 1, 1) === "1";
}

export function evaluate({ sheets, names, timezone }: Book): Calculation {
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

  const values = sheets.map(({ cells }, index) => {
    const formulas = cells.filter(({ formula }) => formula !== undefined);
    return new Map(formulas.map((cell) => [nameOf(cell), valueAt(model, index, cell)]));
  });
  return { kind: "calculated", values };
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

  // The engine takes every formula for an array formula.
  if (needsArray(formula)) return false;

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
