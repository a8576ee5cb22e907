import { type Call, type Expression, printed } from "./expression.ts";
import { newModel } from "./model.ts";
import { isDeclaration } from "./stored.ts";

/** The engine doesn't count the arguments of all of these. */
const TAKE_NOTHING = ["TODAY", "NOW", "PI", "RAND", "NA", "TRUE", "FALSE"];

const scratch = newModel("UTC");

const fittingCalls = new Set<string>();

export function isParsable(expression: Expression): boolean {
  // The engine has no tables.
  const print = (part: Expression): string => (part.kind === "table" ? "B1:B2" : printed(part, print));

  // In a branch that is never taken, it is parsed and not evaluated.
  return resultOf(`IF(TRUE,"parsed",${print(expression)})`) === "parsed";
}

/** Whether a function takes that many arguments. One that the engine doesn't know is given the benefit of the doubt. */
export function hasFittingArguments(call: Call): boolean {
  const { name, operands } = call;

  if (name === "LET" && (operands.length < 3 || operands.length % 2 === 0)) return false;
  if (name === "LET" || name === "LAMBDA") {
    return (
      operands.length > 0 && operands.every(({ kind }, at) => kind === "name" || !isDeclaration(call, at))
    );
  }
  if (TAKE_NOTHING.includes(name)) return operands.length === 0;

  const key = `${name}/${operands.length}`;
  if (name === "" || fittingCalls.has(key)) return true;

  // It only counts them as it evaluates, and has the same error for some that are of the wrong type.
  const fits = ["1", "B1", "B1:B2"].some(
    (sample) => resultOf(`${name}(${operands.map(() => sample)})`) !== "#ERROR!",
  );
  if (fits) fittingCalls.add(key);
  return fits;
}

function resultOf(formula: string): string {
  scratch.setUserInput(0, 3, 3, `=${formula}`);
  return scratch.getFormattedCellValue(0, 3, 3);
}
