import type { Entry } from "../../job.ts";
import { quoted } from "../../wording.ts";
import { Refusal } from "../refusal.ts";
import { type Address, nameOf } from "./address.ts";
import { needsArray } from "./arrays.ts";
import type { Cell } from "./cells.ts";
import { expressionOf, partsOf } from "./expression.ts";
import { stored } from "./stored.ts";
import { hasFittingArguments, isParsable } from "./syntax.ts";
import { type ExcelTable, isInTables } from "./tables.ts";

const LONGEST_TEXT = 32_767;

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
