import { isDeepStrictEqual } from "node:util";
import type { Model } from "@ironcalc/wasm";
import { type Address, nameOf } from "./address.ts";
import { isForEachElement, needsArray } from "./arrays.ts";
import type { Book, Calculation } from "./calculate.ts";
import { type Cell, type CellValue, plainValue } from "./cells.ts";
import { ALL_DIGITS, hasBinaryDigits, inDecimal, type Lean } from "./decimal.ts";
import { type Expression, expressionOf, partsOf } from "./expression.ts";
import { codeOf } from "./formula.ts";
import { newModel } from "./model.ts";
import { hasFittingArguments } from "./syntax.ts";
import type { DefinedName } from "./workbook.ts";

const CELL_TYPES = { number: 1, boolean: 4, error: 16 };
const ENGINE_ERRORS = ["#ERROR!", "#NAME?", "#N/IMPL!", "#CIRC!", "#SPILL!", "#CALC!"];

export function evaluate(book: Book): Calculation {
  const calculation = evaluateLeaning(book, 1);
  const mayLean = book.sheets.some(({ cells }) =>
    cells.some(({ formula = "" }) => /MROUND\(/i.test(formula)),
  );

  if (!mayLean || isDeepStrictEqual(calculation, evaluateLeaning(book, -1))) return calculation;
  return {
    kind: "skipped",
    reason: "an MROUND may be halfway between two multiples, where Excel can go either way",
  };
}

function evaluateLeaning({ sheets, names, timezone }: Book, lean: Lean): Calculation {
  const model = newModel(timezone);
  model.pauseEvaluation();

  for (const [index, { name }] of sheets.entries()) {
    if (index > 0) model.newSheet();
    model.renameSheet(index, name);
  }

  const unknown = names.filter((name) => !define(model, name, sheets)).map(({ name }) => name.toLowerCase());
  const ranges = new Set(
    names.filter(({ formula }) => formula.includes(":")).map(({ name }) => name.toUpperCase()),
  );

  for (const [index, { name, cells }] of sheets.entries()) {
    for (const cell of cells) {
      const input = inputOf(cell, ranges, lean);
      if (input === undefined) return skippedFor(name, cell);
      enter(model, index, cell, input);
    }
  }
  model.evaluate();

  for (const [index, { name, cells }] of sheets.entries()) {
    const beyond = cells.find(
      (cell) => cell.formula !== undefined && !isUnderstood(model, index, cell, unknown),
    );
    if (beyond) return skippedFor(name, beyond, ". Check it for a wrong name or a circle");
  }

  const values = sheets.map(({ cells }, index) => {
    const formulas = cells.filter(({ formula }) => formula !== undefined);
    return new Map(formulas.map((cell) => [nameOf(cell), valueAt(model, index, cell)]));
  });
  return { kind: "calculated", values };
}

function skippedFor(sheet: string, cell: Address, advice = ""): Calculation {
  return {
    kind: "skipped",
    reason: `${sheet}!${nameOf(cell)} has a formula that can't be calculated here as Excel would${advice}`,
  };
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

/** What to type into the engine. Undefined for a formula that it would get wrong. */
function inputOf({ value, formula }: Cell, ranges: ReadonlySet<string>, lean: Lean): string | undefined {
  if (formula === undefined) return typeof value === "string" ? `'${value}` : plainValue(value ?? "");

  // The engine takes every formula for an array formula.
  const expression = expressionOf(formula);
  if (!expression || needsArray(expression, ranges)) return undefined;
  if (partsOf(expression).some((part) => isBeyondEngine(part, ranges))) return undefined;

  const decimal = inDecimal(expression, ranges, lean);
  return decimal && `=${decimal}`;
}

function isBeyondEngine(part: Expression, ranges: ReadonlySet<string>): boolean {
  if (!("operands" in part)) return part.kind === "table";

  // It gets arithmetic and comparisons right for each element of an array, and little else.
  if (part.kind === "operation") {
    return part.signs.includes(":") || (part.signs.includes("&") && isForEachElement(part, ranges));
  }
  if (part.name === "") return false;

  const isCalculatedArray = (operand: Expression): boolean =>
    "operands" in operand && isForEachElement(operand, ranges);
  if (isForEachElement(part, ranges)) return true;
  if (part.name !== "SUMPRODUCT" && part.operands.some(isCalculatedArray)) return true;

  // Both would show that the formula was rewritten.
  return part.name === "FORMULATEXT" || !hasFittingArguments(part);
}

function enter(model: Model, sheet: number, { row, column, formula }: Cell, input: string): void {
  if (input !== "") model.setUserInput(sheet, row, column, input);

  // The engine only gives values as formatted.
  if (formula !== undefined)
    model.updateRangeStyle({ sheet, row, column, width: 1, height: 1 }, "num_fmt", ALL_DIGITS);
}

function isUnderstood(model: Model, sheet: number, cell: Cell, unknownNames: readonly string[]): boolean {
  const { row, column, formula = "" } = cell;
  const code = codeOf(formula).toLowerCase();
  const words = code.split(/[^\p{L}\d_.\\]+/u);

  if (unknownNames.some((name) => words.includes(name))) return false;

  const value = valueAt(model, sheet, cell);
  if (typeof value === "string" && hasBinaryDigits(value)) return false;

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
