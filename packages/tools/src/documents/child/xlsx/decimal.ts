import { getFormatInfo } from "numfmt";
import { isPlural } from "./arrays.ts";
import { type Call, type Expression, type Operation, printed } from "./expression.ts";

// Excel rounds and spells a number by its first 15 decimal digits, and the engine by its binary value, in which 19.99
// is a little less. So the engine is given each formula in terms that it gets right. No file ever holds these.

/** Which way MROUND goes from halfway, where Excel leaves that to chance. */
export type Lean = 1 | -1;

export const ALL_DIGITS = "0.00000000000000E+00";

const ROUND_TO_PLACES = ["ROUND", "ROUNDUP", "ROUNDDOWN", "TRUNC"];
const ROUND_TO_WHOLE = ["INT", "EVEN", "ODD"];
const SPELL_TO_PLACES = ["FIXED", "DOLLAR"];
const TAKE_TEXT =
  `CONCAT CONCATENATE TEXTJOIN LEN LEFT RIGHT MID TRIM UPPER LOWER PROPER EXACT FIND SEARCH SUBSTITUTE REPLACE REPT
  TEXTBEFORE TEXTAFTER`.split(/\s+/);

/** The formats in which the engine's TEXT is known to agree with Excel's. */
const NUMBER_FORMAT = /^[$€£]?(#,##0|0+)(\.0+)?(%| ?€)?$/;
const DATE_FORMAT = /^((d{1,4}|m{1,4}|yy|yyyy)([-/., ]+|$))+$/;

const LONGEST_REPEATED = 200;

/** Undefined if the engine can't be brought to calculate it as Excel does. `ranges` is as for `needsArray`. */
export function inDecimal(whole: Expression, ranges: ReadonlySet<string>, lean: Lean): string | undefined {
  let isFaithful = true;

  function print(expression: Expression): string {
    if (expression.kind === "operation" && expression.signs.includes("&")) return printed(expression, asText);
    if (expression.kind === "operation" && expression.operands.length === 1)
      return multiplied(expression, print);
    if (expression.kind !== "call") return printed(expression, print);
    if (TAKE_TEXT.includes(expression.name)) return printed(expression, asText);

    const given = expression.operands.map(print);
    const rounding = roundingOf(expression, given, lean);
    if (rounding === "exact") return `${expression.name}(${given.join(",")})`;

    if (rounding === "unknown") isFaithful = false;
    return typeof rounding === "object" ? rounding.formula : "";
  }

  function asText(operand: Expression): string {
    if (operand.kind === "constant" || isPlural(operand, ranges)) return print(operand);
    return using("held_text", print(operand), (value) => `IF(ISNUMBER(${value}),${snapped(value)},${value})`);
  }

  const isSum =
    whole.kind === "operation" && whole.operands.length > 1 && /^[-+]$/.test(whole.signs[1] ?? "");
  const formula = isSum ? cancelling(whole, print) : print(whole);
  return isFaithful ? formula : undefined;
}

/** Whether text holds a number with more digits than Excel would spell out, as one from a range may. */
export function hasBinaryDigits(text: string): boolean {
  return /\.\d{16}|(?<![\d.])(?=[\d.]{17})[1-9]\d*\.\d/.test(
    text.replace(/(?<!\d)0\.0{0,8}(?=[1-9]\d{0,14}\b)/g, ""),
  );
}

function roundingOf(
  { name, operands }: Call,
  [value, second, ...rest]: readonly string[],
  lean: Lean,
): { formula: string } | "exact" | "unknown" {
  const number = `(${value || 0})`;

  if (ROUND_TO_PLACES.includes(name)) return { formula: rounded(name, number, second || "0") };
  if (ROUND_TO_WHOLE.includes(name)) return { formula: `${name}(${snapped(`${number}*1`)})` };

  if (SPELL_TO_PLACES.includes(name)) {
    const spelled = (places: string): string =>
      `${name}(${[rounded("ROUND", number, places), places, ...rest].join(",")})`;
    return { formula: using("held_shown", (second ?? "2") || "0", spelled) };
  }

  if (name === "MROUND") {
    const leaning = (step: string): string =>
      `MROUND(${snapped(`${number}*1`)}*(1+${lean}*1E-14*(MOD(${step}*1024,1)<>0)),${step})`;
    return { formula: using("held_step", second || "0", leaning) };
  }

  if (name !== "TEXT") return "exact";

  const pattern = operands[1]?.kind === "constant" ? operands[1].text.slice(1, -1) : "";
  if (DATE_FORMAT.test(pattern)) return "exact";
  if (!NUMBER_FORMAT.test(pattern)) return "unknown";

  const { maxDecimals, isPercent } = getFormatInfo(pattern);
  const places = String(maxDecimals + (isPercent ? 2 : 0));

  // The engine drops the sign of -0.01.
  const spelled = (given: string): string => {
    const shown = rounded("ROUND", given, places);
    return `IFERROR(IF(${shown}<0,"-","")&TEXT(ABS(${shown}),${second}),TEXT(${given},${second}))`;
  };
  return { formula: using("held_number", number, spelled) };
}

/** A half or a whole is exact in binary, so the number is scaled until the place to round at is the units. */
function rounded(name: string, number: string, places: string): string {
  const scaled = (scale: string): string => `(${name}(${snapped(`${number}*${scale}`)},0)/${scale})`;
  return /^\d$/.test(places) ? scaled(`1E${places}`) : using("held_scale", `10^TRUNC(${places})`, scaled);
}

/** The engine drops a double minus, so that --(A2:A9>1) would count for nothing. */
function multiplied(
  { signs: [before = "", after = ""], operands }: Operation,
  print: (operand: Expression) => string,
): string {
  const minuses = before.replaceAll("+", "").length;
  const factor = minuses === 0 ? "" : `*${(-1) ** minuses}`;

  return `(${operands.map(print).join("")}${factor}${"/100".repeat(after.length)})`;
}

/** Excel makes a formula's last sum 0 if its terms cancel but for their last bits, as in 0.1+0.2-0.3. */
function cancelling({ signs, operands }: Operation, print: (operand: Expression) => string): string {
  const terms = operands.map((operand, index) => signs[index] + print(operand));
  const sum = terms.join("");

  return `IF(ABS(${sum})*2^50<ABS(1*${terms.at(-1)}),0,${sum})`;
}

/** Many LETs slow the engine out of all proportion, so only what is too long to repeat is given a name. */
function using(name: string, formula: string, body: (value: string) => string): string {
  return formula.length > LONGEST_REPEATED ? `LET(${name},${formula},${body(name)})` : body(`(${formula})`);
}

function snapped(number: string): string {
  return `VALUE(TEXT(${number},"${ALL_DIGITS}"))`;
}
