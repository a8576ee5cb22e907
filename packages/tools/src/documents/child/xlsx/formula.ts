import { columnName } from "../../wording.ts";
import { type Address, columnNumber } from "./address.ts";

/** Text, a sheet's name in quotes, or what is in brackets. Splitting on it leaves these at the odd places. */
const LITERAL = /("[^"]*"|'[^']*'|\[[^\]]*\])/;

const REFERENCE =
  /(?<![\p{L}\d_.$])(\$?[A-Z]{1,3}\$?\d+|\$?[A-Z]{1,3}:\$?[A-Z]{1,3}|\$?\d+:\$?\d+)(?![\p{L}\d_.(!])/gu;

/** Functions from after 2007, which Excel only knows in a file if they have a prefix. */
const NEWER =
  /(?<![\w.])(CONCAT|TEXTJOIN|TEXTBEFORE|TEXTAFTER|IFS|IFNA|SWITCH|XOR|MAXIFS|MINIFS|XLOOKUP|XMATCH|DAYS|ISOWEEKNUM|NUMBERVALUE|(?:CEILING|FLOOR)\.MATH|(?:STDEV|VAR)\.[SP]|RANK\.(?:EQ|AVG)|(?:PERCENTILE|QUARTILE)\.(?:INC|EXC)|MODE\.SNGL)\(/gi;

const RANGE = String.raw`\$?[A-Z]{1,3}\$?\d*:\$?[A-Z]{1,3}\$?\d*`;
const RANGE_AS_OPERAND = new RegExp(
  String.raw`${RANGE}\s*[-+*/^&=<>]|[-+*/^&=<>]\s*([\p{L}\d_.]*!)?${RANGE}`,
  "iu",
);
const TAKES_ARRAYS = /(SUMPRODUCT|AGGREGATE|\bX?LOOKUP)\(/i;
const SPILLS = /\b(FILTER|UNIQUE|SORT|SORTBY|SEQUENCE|TRANSPOSE)\(/i;

/**
 * Whether it only means what it says as an array formula. In an ordinary cell, a spreadsheet takes SUM(B2:B9*C2:C9)
 * for the product of one row.
 */
export function needsArray(formula: string): boolean {
  const code = codeOf(formula);
  return SPILLS.test(code) || (RANGE_AS_OPERAND.test(code) && !TAKES_ARRAYS.test(code));
}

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

/** A formula that a model wrote, as a file holds it. */
export function stored(formula: string): string {
  return inCode(formula.trim().replace(/^=/, ""), (code) =>
    code.replace(NEWER, (call) => `_xlfn.${call.toUpperCase()}`),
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
