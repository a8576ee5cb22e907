export type Expression = Operand | Call | Operation;

export interface Operand {
  /** An argument that is left out is a constant with no text. */
  readonly kind: "constant" | "array" | "cell" | "range" | "table" | "name";
  readonly text: string;
}

export interface Call {
  readonly kind: "call";
  /** In upper case, without a file's prefixes. Plain parentheses have an empty name. */
  readonly name: string;
  readonly operands: readonly Expression[];
}

/** Operands of one precedence. There is a sign before each and one after the last, and any may be empty. */
export interface Operation {
  readonly kind: "operation";
  readonly signs: readonly string[];
  readonly operands: readonly Expression[];
}

interface Token {
  readonly kind: Operand["kind"] | "opening" | "sign";
  readonly text: string;
}

const WORD = String.raw`[\p{L}_\\][\p{L}\p{M}\d_.]*`;
const SHEET = String.raw`(?:(?:'(?:[^']|'')+'|[\p{L}\p{M}\d_.]+)!)?`;
const COLUMN = String.raw`\$?[A-Z]{1,3}`;
const ROW = String.raw`\$?\d+`;
const END = String.raw`(?![\p{L}\d_.(!\[])`;
const ESCAPED = String.raw`[^\[\]']|'.`;
const CONSTANT = String.raw`"(?:[^"]|"")*"|(?:\d+\.?\d*|\.\d+)(?:E[-+]?\d+)?|(?:TRUE|FALSE)${END}|${SHEET}#(?:N/A|[A-Z/0]+[!?])`;

const PATTERNS: readonly (readonly [Token["kind"], RegExp])[] = (
  [
    ["opening", String.raw`(?:${WORD})?\(`],
    ["range", `${SHEET}(?:${COLUMN}${ROW}:${COLUMN}${ROW}|${COLUMN}:${COLUMN}|${ROW}:${ROW})${END}`],
    ["cell", `${SHEET}${COLUMN}${ROW}${END}`],
    ["table", String.raw`${WORD}\[(?:${ESCAPED}|\[(?:${ESCAPED})*\])*\]`],
    ["constant", CONSTANT],
    ["array", String.raw`\{\s*-?(?:${CONSTANT})(?:\s*[,;]\s*-?(?:${CONSTANT}))*\s*\}`],
    ["name", SHEET + WORD],
    ["sign", "<[=>]|>=|[-+*/^&=<>%:,)]"],
  ] as const
).map(([kind, pattern]) => [kind, new RegExp(String.raw`\s*(${pattern})\s*`, "iuy")]);

/** The loosest come first. The order of the last three is the engine's affair, as they are printed as they came. */
const PRECEDENCE = [["=", "<>", "<", ">", "<=", ">="], ["&"], ["+", "-"], ["*", "/", "^"]];

/** Excel's own limits. */
const LONGEST_FORMULA = 8192;
const DEEPEST_NESTING = 65;

/** Undefined for what Excel can't parse, and for an intersection or a reference to another workbook. */
export function expressionOf(formula: string): Expression | undefined {
  const tokens = formula.length <= LONGEST_FORMULA ? tokensOf(formula) : undefined;
  return tokens && new Parser(tokens).whole();
}

/** `print` writes the operands. */
export function printed(expression: Expression, print: (operand: Expression) => string): string {
  if (expression.kind === "call") return `${expression.name}(${expression.operands.map(print).join(",")})`;
  if (expression.kind !== "operation") return expression.text;

  const { signs, operands } = expression;
  return operands.map((operand, index) => signs[index] + print(operand)).join("") + signs.at(-1);
}

/** It, and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  return "operands" in expression ? [expression, ...expression.operands.flatMap(partsOf)] : [expression];
}

function tokensOf(formula: string): Token[] | undefined {
  const tokens: Token[] = [];

  for (let at = 0; at < formula.length; ) {
    const found = PATTERNS.find(([, pattern]) => {
      pattern.lastIndex = at;
      return pattern.test(formula);
    });
    if (!found) return undefined;

    const [kind, { lastIndex }] = found;
    tokens.push({ kind, text: formula.slice(at, lastIndex).trim() });
    at = lastIndex;
  }
  return tokens;
}

class Parser {
  readonly #tokens: readonly Token[];
  #at = 0;
  #depth = 0;
  #isSound = true;

  constructor(tokens: readonly Token[]) {
    this.#tokens = tokens;
  }

  whole(): Expression | undefined {
    const expression = this.#level(0);
    return this.#isSound && this.#at === this.#tokens.length ? expression : undefined;
  }

  #level(level: number): Expression {
    const signs = PRECEDENCE[level];
    return signs ? this.#chain(signs, () => this.#level(level + 1)) : this.#signed();
  }

  #chain(allowed: readonly string[], next: () => Expression): Expression {
    const first = next();
    const operands = [first];
    const signs = [""];

    for (let sign = this.#take(allowed); sign; sign = this.#take(allowed)) {
      signs.push(sign);
      operands.push(next());
    }
    return operands.length > 1 ? { kind: "operation", signs: [...signs, ""], operands } : first;
  }

  #signed(): Expression {
    const before = this.#takeAll(["+", "-"]);
    const operand = this.#chain([":"], () => this.#operand());
    const after = this.#takeAll(["%"]);

    return before || after ? { kind: "operation", signs: [before, after], operands: [operand] } : operand;
  }

  #operand(): Expression {
    const token = this.#tokens[this.#at];
    if (!token || token.kind === "sign" || this.#depth > DEEPEST_NESTING) {
      this.#isSound = false;
      return { kind: "constant", text: "" };
    }

    this.#at += 1;
    if (token.kind !== "opening") return { kind: token.kind, text: token.text };

    const call = this.#call(token.text.slice(0, -1).replace(/^(_xl(fn|ws|pm)\.)+/i, ""));
    const isApplied = call.name === "LAMBDA" && this.#take(["("]);
    return isApplied ? { kind: "operation", signs: ["", "", ""], operands: [call, this.#call("")] } : call;
  }

  #call(name: string): Call {
    const operands: Expression[] = [];
    this.#depth += 1;

    if (!name || !this.#isNext([")"])) {
      do operands.push(name && this.#isNext([",", ")"]) ? { kind: "constant", text: "" } : this.#level(0));
      while (this.#take([","]));
    }

    this.#depth -= 1;
    if (!this.#take([")"])) this.#isSound = false;
    return { kind: "call", name: name.toUpperCase(), operands };
  }

  #isNext(signs: readonly string[]): boolean {
    return signs.includes(this.#tokens[this.#at]?.text ?? "");
  }

  #take(signs: readonly string[]): string {
    return this.#isNext(signs) ? (this.#tokens[this.#at++]?.text ?? "") : "";
  }

  #takeAll(signs: readonly string[]): string {
    let taken = "";
    while (this.#isNext(signs)) taken += this.#take(signs);
    return taken;
  }
}
