import { parseRange } from "./address.ts";
import type { Call, Expression, Operation } from "./expression.ts";

/**
 * What an argument may be in an ordinary cell.
 * - v: a value, or one for each element where the call is part of an array
 * - s: a single value, always
 * - r: a range, but no calculation over one unless the call is part of an array
 * - a: an array, calculated or not
 * - p: whatever the call's own result may be, short of a calculated array
 */
type Place = "v" | "s" | "r" | "a" | "p";

/** A function's arguments in order. The last two repeat, and a function that isn't here takes values. */
const SIGNATURES: Readonly<Record<string, string>> = {
  rr: `SUM SUMSQ PRODUCT AVERAGE AVERAGEA COUNT COUNTA COUNTBLANK MIN MINA MAX MAXA MEDIAN AND OR XOR CONCAT GCD LCM
    STDEV STDEVA STDEVP STDEVPA STDEV.S STDEV.P VAR VARA VARP VARPA VAR.S VAR.P AVEDEV DEVSQ GEOMEAN HARMEAN KURT SKEW
    SKEW.P AREAS ISREF SHEET SHEETS CELL MULTINOMIAL IMSUM IMPRODUCT DSUM DCOUNT DCOUNTA DAVERAGE DMIN DMAX DGET
    DPRODUCT DSTDEV DSTDEVP DVAR DVARP`,
  aa: `SUMPRODUCT SUMXMY2 SUMX2MY2 SUMX2PY2 MMULT MDETERM MINVERSE FREQUENCY ROWS COLUMNS CORREL PEARSON RSQ SLOPE
    INTERCEPT STEYX COVAR COVARIANCE.P COVARIANCE.S MODE MODE.SNGL IRR MIRR XIRR XNPV LINEST LOGEST TREND GROWTH TTEST
    T.TEST FTEST F.TEST CHITEST CHISQ.TEST ZTEST Z.TEST PROB`,
  rvv: `LARGE SMALL PERCENTILE PERCENTILE.INC PERCENTILE.EXC QUARTILE QUARTILE.INC QUARTILE.EXC PERCENTRANK
    PERCENTRANK.INC PERCENTRANK.EXC TRIMMEAN`,
  rv: "COUNTIF COUNTIFS SUMIF AVERAGEIF",
  rrv: "SUMIFS AVERAGEIFS MAXIFS MINIFS",
  vrr: "SUBTOTAL NPV FVSCHEDULE",
  vrv: "MATCH XMATCH RANK RANK.EQ RANK.AVG",
  vvrr: "TEXTJOIN WORKDAY NETWORKDAYS",
  vvvr: "WORKDAY.INTL NETWORKDAYS.INTL SERIESSUM",
  vaa: "LOOKUP AGGREGATE FORECAST FORECAST.LINEAR",
  vaarvv: "XLOOKUP",
  sass: "VLOOKUP HLOOKUP",
  ass: "INDEX",
  rss: "OFFSET",
  spp: "IF CHOOSE SWITCH",
  sp: "IFS",
  ss: "IFERROR IFNA",
};

const SIGNATURE_OF = new Map(
  Object.entries(SIGNATURES).flatMap(([places, names]) => names.split(/\s+/).map((name) => [name, places])),
);

const SPILLS = new Set(
  `FILTER UNIQUE SORT SORTBY SEQUENCE TRANSPOSE RANDARRAY TEXTSPLIT VSTACK HSTACK TOCOL TOROW TAKE DROP EXPAND WRAPROWS
  WRAPCOLS CHOOSEROWS CHOOSECOLS MAP SCAN REDUCE BYROW BYCOL MAKEARRAY GROUPBY PIVOTBY`.split(/\s+/),
);

/**
 * Whether it only means what it says as an array formula. In an ordinary cell, a spreadsheet takes SUM(B2:B9*C2:C9)
 * for the product of one row. `ranges` are the names, in upper case, that stand for several cells.
 */
export function needsArray(expression: Expression, ranges: ReadonlySet<string> = new Set()): boolean {
  return isMisplaced(expression, "v", ranges);
}

/** Whether it is given several values where it takes one, as COUNTIF is in SUM(COUNTIF(A:A,{1,2})). */
export function isForEachElement(expression: Call | Operation, ranges: ReadonlySet<string>): boolean {
  if (expression.kind === "operation")
    return expression.operands.some((operand) => isPlural(operand, ranges));

  return expression.operands.some(
    (operand, index) => "vs".includes(placeOf(expression, index)) && isPlural(operand, ranges),
  );
}

/** Whether it may come to several values. */
export function isPlural(expression: Expression, ranges: ReadonlySet<string>): boolean {
  if (expression.kind === "array" || isRange(expression, ranges)) return true;
  if (!("operands" in expression)) return false;

  return expression.operands.some((operand, index) => {
    const isReduced = expression.kind === "call" && "ra".includes(placeOf(expression, index));
    return !isReduced && isPlural(operand, ranges);
  });
}

function isMisplaced(expression: Expression, place: Place, ranges: ReadonlySet<string>): boolean {
  if (isRange(expression, ranges) && place !== "r" && place !== "a") return true;
  if (!("operands" in expression)) return false;

  const { operands } = expression;
  const lifted = place === "a" ? "a" : "v";

  if (expression.kind === "operation") {
    const inner = expression.signs.includes(":") ? "r" : lifted;
    return operands.some((operand) => isMisplaced(operand, inner, ranges));
  }

  if (SPILLS.has(expression.name)) return true;
  if (expression.name === "") return operands.some((operand) => isMisplaced(operand, place, ranges));
  if (expression.name === "LET") return isMisplacedInLet(operands, place, ranges);

  const places = {
    v: lifted,
    s: "s",
    r: place === "a" ? "a" : "r",
    a: "a",
    p: place === "a" ? "r" : place,
  } as const;
  return operands.some((operand, index) => isMisplaced(operand, places[placeOf(expression, index)], ranges));
}

function isMisplacedInLet(
  operands: readonly Expression[],
  place: Place,
  outer: ReadonlySet<string>,
): boolean {
  const ranges = new Set(outer);

  return operands.some((operand, index) => {
    if (index === operands.length - 1) return isMisplaced(operand, place, ranges);
    if (index % 2 === 0) return false;

    const variable = operands[index - 1];
    if (variable?.kind === "name" && isPlural(operand, ranges)) ranges.add(variable.text.toUpperCase());
    return isMisplaced(operand, "r", ranges);
  });
}

function placeOf({ name }: Call, index: number): Place {
  const places = SIGNATURE_OF.get(name) ?? "vv";
  const repeated = places.length - 2 + ((index - places.length) % 2);

  return places[index < places.length ? index : repeated] as Place;
}

function isRange(expression: Expression, ranges: ReadonlySet<string>): boolean {
  switch (expression.kind) {
    case "name":
      return ranges.has(expression.text.replace(/^.*!/, "").toUpperCase());
    case "table":
      return !/\[@|#This Row/i.test(expression.text);
    case "operation":
      return expression.signs.includes(":");
    case "call":
      return givesRange(expression);
    default:
      return expression.kind === "range";
  }
}

/** As far as its arguments show without being calculated. */
function givesRange({ name, operands }: Call): boolean {
  const [source, row, column] = operands;

  if (name === "OFFSET")
    return operands.slice(3).some((size) => size.kind !== "constant" || Number(size.text) > 1);
  if (name === "INDIRECT") return source?.kind === "constant" && source.text.includes(":");

  const range = name === "INDEX" && source?.kind === "range" && parseRange(source.text.replace(/^.*!/, ""));
  if (!range) return false;

  const isAll = (index: Expression | undefined): boolean =>
    index?.kind === "constant" && Number(index.text) === 0;
  return (
    (isAll(row) && range.to.row > range.from.row) || (isAll(column) && range.to.column > range.from.column)
  );
}
