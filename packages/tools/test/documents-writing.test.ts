import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { estimateTokens } from "@retinue/models";
import { specOf } from "@retinue/tools/internal";
import { expect, test } from "vitest";
import { documentTools } from "../src/documents/tools.ts";
import { desk, partsOf, relationsOf, rowsIn, textCell, workbookOf } from "./documents.fixtures.ts";

const REPORT = `# Report

Sales were **up** in Αθήνα & Москва, <b>really</b>.

1. First
   - nested
2. Second

| Region | Revenue |
| --- | --- |
| North | $1,200.50 |
| 007 | =1+1 |
\\newpage
## Appendix
`;

test("the tools are small enough to be sent with every request", () => {
  const tokens = documentTools.map((tool) => estimateTokens(JSON.stringify(specOf(tool))));
  expect(tokens.reduce((total, count) => total + count)).toBeLessThanOrEqual(450);
});

test("a quote has formulas with their values and its currency, and text in it stays text", async () => {
  const { use, read, folder } = await desk();
  const rows = [
    ["Quote 41"],
    ["Harbour <Foods> & Co"],
    [],
    ["Item", "Due", "Count", "Price", "Amount"],
    ["00417", "2027-01-31", 40, 12.5, { formula: "C5*D5" }],
    ["=1+1", "2027-02-30", 2, 0.1, { formula: "=C6*D6" }],
    [null, null, null, "Total", { formula: "SUM(E5:E6)" }],
  ];

  const result = await use("write_document", { path: "quote.xlsx", rows, formats: { "D:E": "$#,##0.00" } });
  expect(result).toMatch(/Stored as text: A6.*E7 = 500.2/);

  const shown = await read("quote.xlsx");
  expect(shown).toContain("$ in D, $ in E");
  expect(rowsIn(shown).slice(1)).toEqual([
    "2: Harbour <Foods> & Co",
    "4: Item,Due,Count,Price,Amount",
    "5: 00417,2027-01-31,40,12.5,500",
    "6: =1+1,2027-02-30,2,0.1,0.2",
    "7: ,,,Total,500.2",
  ]);

  const sheet = (await partsOf(join(folder, "quote.xlsx")))["xl/worksheets/sheet1.xml"];
  expect(sheet?.match(/<f>.*?<\/f>/g)).toEqual(["<f>C5*D5</f>", "<f>C6*D6</f>", "<f>SUM(E5:E6)</f>"]);
  expect(sheet).toMatch(/fitToPage="1".*r="B5"><v>46418</s);
});

test("a CSV guards text that a spreadsheet would run, and leaves negative numbers alone", async () => {
  const { use, folder } = await desk();
  const rows = [
    ["=cmd()", "+a", "-1+2", "@x", "\t=1"],
    [-5, "-5.25", { formula: "A2*2" }, 'a,"é"', null],
  ];

  expect(await use("write_document", { path: "a.csv", rows })).toContain("5 cells got a leading '");
  expect(await readFile(join(folder, "a.csv"), "utf8")).toBe(
    `\uFEFF'=cmd(),'+a,'-1+2,'@x,"'\t=1"\n-5,-5.25,=A2*2,"a,""é""",\n`,
  );
});

test("Markdown is written even beside an empty list of rows, and formats that go unused are told of", async () => {
  const { use, folder } = await desk();
  const input = { path: "a.csv", markdown: "| Item |\n|---|\n| Tea |", rows: [], formats: { A: "0%" } };

  expect(await use("write_document", input)).toBe(
    "Wrote a.csv. Only an xlsx has formats, so they were not used.",
  );
  expect(await readFile(join(folder, "a.csv"), "utf8")).toBe("Item\nTea\n");
});

test("Markdown becomes real headings, lists, tables and pages", async () => {
  const { use, read, folder } = await desk();
  const [docx, pdf, xlsx] = await Promise.all(
    ["a.docx", "a.pdf", "a.xlsx"].map(async (path) => {
      await use("write_document", { path, markdown: REPORT });
      return read(path, {}, 2000);
    }),
  );

  expect(docx).toContain("# Report\n\nSales were **up** in Αθήνα & Москва, <b>really</b>.");
  expect(docx).toMatch(/1\. First\n +- nested\n2\. Second/);
  expect(docx).toContain("| North | $1,200.50 |\n| 007 | =1+1 |\n\n## Appendix");
  expect((await partsOf(join(folder, "a.docx")))["word/document.xml"]).toContain("<w:pageBreakBefore/>");

  expect(pdf).toContain("Sales were up in Αθήνα & Москва, <b>really</b>.\n1. First\nnested\n2. Second");
  expect(pdf).toMatch(/North\t\$1,200.50\n.*\[Page 2\]\nAppendix/s);

  expect(xlsx).toMatch(/2 sheets: "Report".*"Appendix"/);
  expect(xlsx).toMatch(/: North,1200.5\n\d+: 007,=1\+1/);
});

test("what can't be written as asked is refused, and no file is made or replaced", async () => {
  const { use, folder } = await desk({ "unread.csv": "mine" });
  const cases: [object, string][] = [
    [{ path: "a.pdf", markdown: "Total 合 שׁ" }, '"合" (U+5408), "ש"'],
    [{ path: "a.docx", markdown: "| a |\n|---|\n| 1 | 2 |" }, "more cells than its header"],
    [{ path: "a.xlsx", rows: [[{ formula: "SUM(A2;A3)" }]] }, "the formula for A1"],
    [{ path: "a.xlsx", rows: [[{ formula: "SUM(B2:B9*C2:C9)" }]] }, "Use SUMPRODUCT"],
    [{ path: "a.xlsx", rows: [[{ value: 1 }]] }, '{"formula": "B2*C2"}'],
    [{ path: "a.xlsx" }, "either markdown or rows"],
    [{ path: "a.odt", markdown: "a" }, "must end in one of"],
    [{ path: "unread.csv", rows: [["theirs"]] }, "you have not read it"],
  ];

  await Promise.all(
    cases.map(([input, cause]) => expect(use("write_document", input)).rejects.toThrow(cause)),
  );
  expect(await readdir(folder)).toEqual(["unread.csv"]);
  expect(await readFile(join(folder, "unread.csv"), "utf8")).toBe("mine");
});

const AFTER_CELLS =
  '<mergeCells><mergeCell ref="A7:B7"/></mergeCells><conditionalFormatting sqref="B2"><cfRule type="expression" priority="1"><formula>B2&gt;1</formula></cfRule></conditionalFormatting>';

const OTHER_PARTS = {
  "xl/charts/chart1.xml": "<chart/>",
  "xl/vbaProject.bin": Buffer.from([0, 255, 13, 10]),
  "xl/tables/table1.xml":
    '<table displayName="Lines" ref="A1:C4"><tableColumns><tableColumn name="Count"/></tableColumns></table>',
  "xl/worksheets/_rels/s0.xml.rels": relationsOf({ "../tables/table1.xml": "table" }),
};

function template(total: string): Promise<Buffer> {
  const order = `<dimension ref="A1:C4"/><cols><col min="4" max="4" style="1"/></cols><sheetData>
    <row r="1">${textCell("A1", "Item")}${textCell("B1", "Count")}${textCell("C1", "Amount")}</row>
    <row r="2" ht="30"><c r="B2" s="2"><v>1</v></c><c r="C2"><f t="shared" si="0" ref="C2:C4">B2*10</f><v>10</v></c></row>
    <row r="4"><c r="B4" s="2"><v>3</v></c><c r="C4" s="2"><f t="shared" si="0"/><v>30</v></c></row>
    </sheetData>${AFTER_CELLS}`;
  const summary = `<sheetData><row r="1"><c r="A1"><f>${total}</f><v>40</v></c></row></sheetData>`;

  return workbookOf({ sheets: { Order: order, "The sum": summary }, formats: [14, 4], others: OTHER_PARTS });
}

test("filling changes its cells and what follows from them, and keeps everything else", async () => {
  const { use, read, folder } = await desk({ "form.xlsm": await template("SUM(Order!C2:C4)") });
  const cells = {
    A2: "=bolts",
    C2: 5,
    A3: "new row",
    B4: 7,
    D9: "2024-01-31",
    "'The sum'!B1": { formula: "A1*2" },
  };

  const result = await use("fill_spreadsheet", { path: "form.xlsm", to: "filled.xlsm", cells });
  expect(result).toMatch(/replaced the formula in C2.*The sum!A1 = 75/);
  expect(rowsIn(await read("filled.xlsm", { formulas: true }, 2000)).slice(1)).toEqual([
    "2: =bolts,1,5",
    "3: new row",
    "4: ,7,=B4*10 → 70",
    "9: ,,,2024-01-31",
    "1: =SUM(Order!C2:C4) → 75,=A1*2 → 150",
  ]);

  const before = await partsOf(join(folder, "form.xlsm"));
  const after = await partsOf(join(folder, "filled.xlsm"));
  for (const name of [...Object.keys(OTHER_PARTS), "xl/styles.xml"]) expect(after[name]).toBe(before[name]);

  for (const kept of [
    'ref="A1:D9"',
    '<row r="2" ht="30">',
    '<c s="2" r="B4"><v>7</v>',
    '<c s="1" r="D9"><v>45322',
    "B2&gt;1",
  ]) {
    expect(after["xl/worksheets/s0.xml"]).toContain(kept);
  }
  expect(after["xl/workbook.xml"]).toContain('</sheets><calcPr fullCalcOnLoad="1"/><extLst/>');
  expect(JSON.stringify(after)).not.toContain("calcChain");
});

test("filling in place needs a read first, and leaves no stale value where it can't calculate", async () => {
  const { use, read } = await desk({ "form.xlsx": await template("IFERROR(NOSUCH(Order!C4),0)") });
  const fill = (cells: object, to?: string) => use("fill_spreadsheet", { path: "form.xlsx", cells, to });

  await expect(fill({ B4: 7 })).rejects.toThrow("you have not read it");
  await expect(fill({ B4: 7 }, "form.xlsx")).rejects.toThrow("you have not read it");

  await read("form.xlsx");
  await Promise.all([
    expect(fill({ B7: 1 })).rejects.toThrow("is merged into A7"),
    expect(fill({ B1: "Units" })).rejects.toThrow("names a column of an Excel table"),
    expect(fill({ "Other!A1": 1 })).rejects.toThrow('no sheet "Other"'),
  ]);
  expect(await fill({ B4: 7, "The sum!B1": { formula: "SUM(Lines[Count])" } })).toContain(
    "Formulas have no values until",
  );

  const result = await read("form.xlsx", {}, 2000);
  expect(rowsIn(result).slice(2)).toEqual([
    "4: ,7,=B4*10",
    '1: "=IFERROR(NOSUCH(Order!C4),0)",=SUM(Lines[Count])',
  ]);
  expect(result).toContain("No value is saved for 2 formulas");
});

test("nothing is calculated where Excel's result depends on hidden rows or on formats", async () => {
  const data =
    '<sheetData><row r="1"><c><v>10</v></c></row><row r="2" hidden="1"><c><v>90</v></c></row></sheetData>';
  const sheets = { Sum: "<sheetData/>", Data: data };
  const { use } = await desk({
    "hidden.xlsx": await workbookOf({ sheets }),
    "shown.xlsx": await workbookOf({ sheets, settings: '<calcPr fullPrecision="0"/>' }),
  });
  const fill = (path: string, formula: string) =>
    use("fill_spreadsheet", { path, to: `new-${path}`, cells: { A1: { formula } } });

  const [hidden, shown] = await Promise.all([
    fill("hidden.xlsx", "subtotal(109,Data!A1:A2)"),
    fill("shown.xlsx", "Data!A1/3"),
  ]);
  expect(hidden).toContain("because it has subtotals and hidden rows");
  expect(shown).toContain("as they are displayed");
});
