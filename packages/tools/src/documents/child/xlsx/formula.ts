import { columnName } from "../../wording.ts";
import { type Address, columnNumber } from "./address.ts";

/** Text, a sheet's name in quotes, or what is in brackets. Splitting on it leaves these at the odd places. */
const LITERAL = /("[^"]*"|'[^']*'|\[[^\]]*\])/;

const REFERENCE =
  /(?<![\p{L}\d_.$])(\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(!])/gu;

/** A formula as it reads when it is copied from one cell to another. */
export function copied(formula: string, from: Address, to: Address): string {
  const move = (part: string): string => {
    if (part.startsWith("$")) return part;
    if (/\d/.test(part)) return String(Number(part) + to.row - from.row);
    return columnName(columnNumber(part) + to.column - from.column);
  };

  return inCode(formula, (code) =>
    code.replace(REFERENCE, (found) => found.replace(/\$?([A-Z]+|\d+)/g, move)),
  );
}

/** Without its text and quoted names. Brackets are left, empty. */
export function codeOf(formula: string): string {
  return formula.replace(new RegExp(LITERAL, "g"), (literal) => (literal.startsWith("[") ? "[]" : " "));
}

function inCode(formula: string, change: (code: string) => string): string {
  return formula
    .split(LITERAL)
    .map((part, index) => (index % 2 === 0 ? change(part) : part))
    .join("");
}
