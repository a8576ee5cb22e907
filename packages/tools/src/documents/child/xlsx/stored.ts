import { type Call, type Expression, printed } from "./expression.ts";

/** Functions from after 2007, which Excel only knows in a file if they have a prefix. */
const NEWER = new Set(
  `ACOT ACOTH AGGREGATE ARABIC ARRAYTOTEXT BASE BETA.DIST BETA.INV BINOM.DIST BINOM.DIST.RANGE BINOM.INV BITAND
  BITLSHIFT BITOR BITRSHIFT BITXOR CEILING.MATH CEILING.PRECISE CHISQ.DIST CHISQ.DIST.RT CHISQ.INV CHISQ.INV.RT
  CHISQ.TEST COMBINA CONCAT CONFIDENCE.NORM CONFIDENCE.T COT COTH COVARIANCE.P COVARIANCE.S CSC CSCH DAYS DECIMAL
  ENCODEURL ERF.PRECISE ERFC.PRECISE EXPON.DIST F.DIST F.DIST.RT F.INV F.INV.RT F.TEST FILTERXML FLOOR.MATH
  FLOOR.PRECISE FORECAST.ETS FORECAST.LINEAR FORMULATEXT GAMMA GAMMA.DIST GAMMA.INV GAMMALN.PRECISE GAUSS HYPGEOM.DIST
  IFNA IFS IMAGE IMCOSH IMCOT IMCSC IMCSCH IMSEC IMSECH IMSINH IMTAN ISFORMULA ISOMITTED ISOWEEKNUM LAMBDA LET
  LOGNORM.DIST LOGNORM.INV MAXIFS MINIFS MODE.MULT MODE.SNGL MUNIT NEGBINOM.DIST NORM.DIST NORM.INV NORM.S.DIST
  NORM.S.INV NUMBERVALUE PDURATION PERCENTILE.EXC PERCENTILE.INC PERCENTRANK.EXC PERCENTRANK.INC PERMUTATIONA PHI
  POISSON.DIST QUARTILE.EXC QUARTILE.INC RANK.AVG RANK.EQ REGEXEXTRACT REGEXREPLACE REGEXTEST RRI SEC SECH SHEET SHEETS
  SKEW.P STDEV.P STDEV.S SWITCH T.DIST T.DIST.2T T.DIST.RT T.INV T.INV.2T T.TEST TEXTAFTER TEXTBEFORE TEXTJOIN UNICHAR
  UNICODE VALUETOTEXT VAR.P VAR.S WEBSERVICE WEIBULL.DIST XLOOKUP XMATCH XOR Z.TEST`.split(/\s+/),
);

/** A formula as a file holds it, which is not quite as Excel shows it. */
export function stored(expression: Expression, variables: readonly string[] = []): string {
  const prefixed = (name: string): string =>
    variables.includes(name.toUpperCase()) ? `_xlpm.${name}` : name;

  if (expression.kind === "name") return prefixed(expression.text);
  if (expression.kind === "table") return withThisRow(expression.text);
  if (expression.kind !== "call") return printed(expression, (operand) => stored(operand, variables));

  const { name, operands } = expression;
  const known = [...variables];

  const texts = operands.map((operand, index) => {
    if (!isDeclaration(expression, index)) {
      const text = stored(operand, known);
      known.push(...declared(expression, index - 1));
      return text;
    }
    if (name === "LAMBDA") known.push(...declared(expression, index));
    return stored(operand, declared(expression, index));
  });
  return `${NEWER.has(name) ? `_xlfn.${name}` : prefixed(name)}(${texts.join(",")})`;
}

/** Whether an argument names a variable. */
export function isDeclaration({ name, operands }: Call, index: number): boolean {
  return index < operands.length - 1 && (name === "LAMBDA" || (name === "LET" && index % 2 === 0));
}

function declared(call: Call, index: number): string[] {
  const operand = call.operands[index];
  return operand?.kind === "name" && isDeclaration(call, index) ? [operand.text.toUpperCase()] : [];
}

function withThisRow(reference: string): string {
  return reference.replace(/\[@(.*)\]$/s, (_, columns: string) => {
    if (columns === "") return "[#This Row]";
    return `[[#This Row],${columns.startsWith("[") ? columns : `[${columns}]`}]`;
  });
}
