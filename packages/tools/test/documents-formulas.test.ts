import { expect, test } from "vitest";
import type { CellValue } from "../src/documents/child/xlsx/cells.ts";
import { evaluate } from "../src/documents/child/xlsx/engine.ts";
import { cellFrom } from "../src/documents/child/xlsx/entries.ts";

const GIVEN = [
  { row: 2, column: 1, value: 1 },
  { row: 3, column: 1, value: 2 },
  { row: 2, column: 2, value: 1.005 },
  { row: 3, column: 2, formula: "1.1*3" },
];

const TABLES = [
  {
    sheet: { name: "S", part: "", isHidden: false },
    name: "Lines",
    columns: ["Count", "Unit price"],
    header: undefined,
  },
];

/** Undefined if they are left uncalculated. */
function valuesOf(formulas: readonly string[]): (CellValue | undefined)[] | undefined {
  const cells = [...GIVEN, ...formulas.map((formula, index) => ({ row: index + 1, column: 5, formula }))];
  const names = [{ name: "Counts", formula: "S!$A$2:$A$3", sheet: undefined }];
  const calculation = evaluate({ sheets: [{ name: "S", cells }], names, timezone: "UTC" });

  if (calculation.kind === "skipped") return undefined;
  return formulas.map((_, index) => calculation.values[0]?.get(`E${index + 1}`));
}

function storedOf(formula: string): string | undefined {
  return cellFrom({ formula }, { row: 1, column: 1 }, TABLES).formula;
}

test("numbers are rounded and spelled by their decimal digits", () => {
  const expected = {
    "ROUNDDOWN(19.99,2)": 19.99,
    "TRUNC(19.99,2)": 19.99,
    "ROUNDUP(1.1,2)": 1.1,
    "ROUND(-B2,2)": -1.01,
    "ROUND(1.45*0.1,2)": 0.15,
    "ROUND(1250,-2)": 1300,
    "ROUND(1234567890123.45,2)": 1234567890123.45,
    "ROUND(SUMPRODUCT(A2:A3*B2:B3),2)": 7.61,
    "ROUND(1/0,2)": { error: "#DIV/0!" },
    "INT(4.35*100)": 435,
    "FLOOR(19.99,0.01)": 19.99,
    "MROUND(6.07,0.05)": 6.05,
    "MROUND(15,10)": 20,
    "0.1+0.2-0.3": 0,
    '"x"&B3&Z9': "x3.3",
    "LEN(B3)": 3,
    'ROUND(ROUND(ROUND(ROUND(ROUND(B2,A3),A3),A3),A3),A3)&""': "1.01",
    'TEXT(0.999,"0.00")': "1.00",
    'TEXT(-0.005,"#,##0.00")': "-0.01",
    'TEXT(0.285,"0%")': "29%",
    'TEXT(45322,"d mmmm yyyy")': "31 January 2024",
    "FIXED(B2)": "1.01",
    "SUM(Counts)": 3,
    "SUMPRODUCT(--(A2:A3>1),B2:B3)": 3.3,
    "-A3^2*50%": 2,
    "_xlfn.LET(_xlpm.x,B2,ROUND(_xlpm.x,2))": 1.01,
  };
  expect(valuesOf(Object.keys(expected))).toEqual(Object.values(expected));
});

test("a price times a rate is rounded as whole numbers would be", () => {
  const cases = Array.from({ length: 150 }, (_, index) => {
    const [cents, percent] = [5 + index * 1315, 10 + (index % 12) * 10];
    const [product, exact] = [`${cents / 100}*${percent / 100}`, (cents * percent) / 100];

    return [
      [`ROUND(${product},2)`, Math.round(exact) / 100],
      [`ROUNDUP(${product},2)`, Math.ceil(exact) / 100],
      [`ROUNDDOWN(${product},2)`, Math.floor(exact) / 100],
      [`CEILING(${product},0.01)`, Math.ceil(exact) / 100],
    ] as const;
  }).flat();

  expect(valuesOf(cases.map(([formula]) => formula))).toEqual(cases.map(([, value]) => value));
});

test.each([
  "IFERROR(MROUND(6.05,0.1),0)",
  'TEXT(0.5,"hh:mm")',
  "_xlfn.CONCAT(B2:B3)",
  "SUM(Counts*2)",
  "SUM((A2:A3)*(B2:B3))",
  "SUMPRODUCT(ROUND(B2:B3,2))",
  "SUMPRODUCT(1/COUNTIF(A2:A3,A2:A3))",
  "SUM(COUNTIF(A2:A3,{1,2}))",
  'SUMPRODUCT(--(A2:A3&""="1"))',
  "SUM(A2:INDEX(A2:A3,2))",
  "_xlfn.XLOOKUP(1,(A2:A3=2)*1,B2:B3)",
])("%s, which the engine may get wrong, is left uncalculated", (formula) => {
  expect(valuesOf([formula])).toBeUndefined();
});

test.each([
  ["can't be parsed", ["SUM(Nope[x];2)", "1)+(2", "B2,C2", "[1]Prices!A1", "[@Count]", "1+"]],
  ["arguments", ["IF(A2)", "SUM()", "IF(TRUE,1,ROUND(2))", "TODAY(1)", "LET(x,2)", "LET(1,2,3)"]],
  ["no such table or column", ["SUM(Nope[x])", "SUM(Lines[Cost])"]],
  [
    "array formula",
    [
      "SUM((A2:A3)*(B2:B3))",
      "SUM(IF(A2:A3,B2:B3))",
      "MAX(LEN(A2:A3))",
      "SUMPRODUCT(IF(A2:A3>1,1,0))",
      "SUMPRODUCT(A2:A3)+SUM(A2:A3*2)",
      "LET(x,A2:A3,SUM(x*x))",
      "SUM(Lines[Count]*2)",
      "SUM(INDEX(A2:B3,0,1)*2)",
    ],
  ],
])("a formula that Excel would repair or misread is refused: %s", (cause, formulas) => {
  for (const formula of formulas) expect(() => storedOf(formula), formula).toThrow(cause);
});

test("a sound formula is stored as a file spells it", () => {
  expect(storedOf('=let(x, 2, x*2) & "x"')).toBe('_xlfn.LET(_xlpm.x,2,_xlpm.x*2)&"x"');
  expect(storedOf("LAMBDA(x,x*2)(3)")).toBe("_xlfn.LAMBDA(_xlpm.x,_xlpm.x*2)(3)");
  expect(storedOf("Lines[@[Unit price]]*2")).toBe("Lines[[#This Row],[Unit price]]*2");

  for (const formula of [
    "PMT(0.1,10,100)",
    "SUMIFS(B:B,A:A,\">\"&A2,'It''s'!C:C,2)",
    "INDEX($A$2:$B$3,MATCH(2,A2:A3,0),2)*-5%",
    "SUM(IF(A2,A2:A3,B2:B3))",
    "SUMPRODUCT(MAX((A2:A3=1)*B2:B3))",
    "SUMPRODUCT((MONTH(A2:A3)=1)*B2:B3)",
    "IFERROR(VLOOKUP(A2,A:B,2,),#N/A)",
    "_xlfn.XLOOKUP(1,(A2:A3=2)*1,B2:B3)",
  ]) {
    expect(storedOf(formula)).toBe(formula);
  }
});
