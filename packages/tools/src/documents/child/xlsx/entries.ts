import type { Entry } from "../../job.ts";
import { listed, quoted } from "../../wording.ts";
import { Refusal } from "../refusal.ts";
import { type Address, nameOf } from "./address.ts";
import { needsArray } from "./arrays.ts";
import type { Book, Calculation } from "./calculate.ts";
import { type Cell, plainValue } from "./cells.ts";
import { hasFittingArguments, isParsable } from "./engine.ts";
import { expressionOf, partsOf } from "./expression.ts";
import { stored } from "./stored.ts";
import { type ExcelTable, isInTables } from "./tables.ts";

const LONGEST_TEXT = 32_767;
const MOST_RESULTS = 12;

/** What a model gave, as a cell. Only `{ formula }` makes a formula. */
export function cellFrom(entry: Entry, address: Address, tables: readonly ExcelTable[] = []): Cell {
  if (entry === null || entry === "") return address;
  if (typeof entry === "object") return { ...address, formula: checked(entry.formula, address, tables) };

  if (typeof entry === "string" && entry.length > LONGEST_TEXT) {
    throw new Refusal(
      `was not written: ${nameOf(address)} is over the ${LONGEST_TEXT} characters that a cell holds`,
    );
  }
  return { ...address, value: entry };
}

/** Excel calls a whole file corrupt if one formula in it can't be parsed. */
function checked(formula: string, address: Address, tables: readonly ExcelTable[]): string {
  const refusal = (fault: string): Refusal =>
    new Refusal(`was not written: the formula for ${nameOf(address)}, ${quoted(formula)}, ${fault}`);

  const expression = expressionOf(formula.trim().replace(/^=/, ""));
  if (!expression || /(?![\t\n])\p{Cc}/u.test(formula) || !isParsable(expression)) {
    throw refusal(
      "can't be parsed. Write it as English Excel does, with commas between arguments, and refer to no other workbook",
    );
  }

  for (const part of partsOf(expression)) {
    if (part.kind === "call" && !hasFittingArguments(part)) {
      throw refusal(`gives ${part.name} too few, too many or the wrong arguments`);
    }
    if (part.kind === "table" && !isInTables(part.text, tables)) {
      throw refusal(`refers to ${quoted(part.text)}, and the workbook has no such table or column`);
    }
  }

  if (needsArray(expression)) {
    throw refusal(
      "only works as an array formula. Use SUMPRODUCT with no IF in it, SUMIFS or a formula in each row",
    );
  }
  return stored(expression);
}

/** Tells a model that may have meant a formula or a number what it got. */
export function textNotes(cells: readonly Cell[]): string[] {
  const note = (pattern: RegExp, advice: string): string[] => {
    const found = cells.filter(({ value }) => typeof value === "string" && pattern.test(value));
    return found.length > 0 ? [`Stored as text: ${listed(found.map(nameOf), 4)}. ${advice}`] : [];
  };

  return [
    ...note(/^=/, 'For a formula, give {"formula": "…"}.'),
    ...note(
      /^-?(0|[1-9]\d{0,8})(\.\d+)?$/,
      "Sums leave text out, so give an amount as a number, without quotes.",
    ),
  ];
}

/** The last results, where totals are, and every error. */
export function calculationNotes({ sheets }: Pick<Book, "sheets">, calculation: Calculation): string[] {
  if (calculation.kind === "skipped") {
    return [`Formulas have no values until a spreadsheet program opens it, because ${calculation.reason}.`];
  }

  const results = calculation.values.flatMap((values, index) =>
    [...values].map(([address, value]) => {
      const sheet = sheets.length > 1 ? `${sheets[index]?.name}!` : "";
      const shown = typeof value === "string" ? quoted(value) : plainValue(value);
      return { isError: typeof value === "object", text: `${sheet}${address} = ${shown}` };
    }),
  );

  const errors = results.filter(({ isError }) => isError).map(({ text }) => text);
  const values = results.filter(({ isError }) => !isError).map(({ text }) => text);

  return [
    errors.length > 0 && `Errors: ${listed(errors)}.`,
    values.length > 0 &&
      `${values.length > MOST_RESULTS ? "The last formulas" : "Formulas"}: ${values.slice(-MOST_RESULTS).join(", ")}.`,
  ].filter((note) => note !== false);
}
