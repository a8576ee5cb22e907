import { readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { estimateTokens } from "@retinue/models";
import { expect, test } from "vitest";
import { dialectOf } from "../src/documents/child/csv/dialect.ts";
import { desk, rowsIn, textCell, workbookOf } from "./documents.fixtures.ts";

const CLEAN = ["id,customer,price", '00417,"Smith, Jones",1234.5', "12345678901234567890,Müller,0.75"];

test("a clean CSV is shown exactly as it is written, with its shape", async () => {
  const written = [...CLEAN, '"7","a ""b""\nc",1'].join("\n");
  const { read } = await desk({ "orders.CSV": `${written}\n` });

  const result = await read("orders.CSV");
  expect(result).toContain("A header and 3 rows, in 3 columns.");
  expect(rowsIn(result).join("\n")).toBe(written);
});

test("a CSV gives the same rows however it was saved, and says what was found", async () => {
  const german = "id;customer;price\r\n00417;Smith, Jones;1.234,5\r\n12345678901234567890;Müller;0,75\r\n";
  const { read } = await desk({
    "german.csv": `\uFEFFsep=;\r\n${german}`,
    "titled.csv": `Orders of May,,\nExported,2024-06-01\n\n${CLEAN.join("\r\n,,\r\n")}`,
    "unicode.tsv": Buffer.from(`\uFEFF${german.replaceAll(";", "\t")}`, "utf16le"),
    "legacy.csv": Buffer.from(german, "latin1"),
  });

  const results = await Promise.all([
    read("german.csv"),
    read("titled.csv"),
    read("unicode.tsv", { encoding: "utf-16le" }),
    read("legacy.csv", { encoding: "windows-1252" }),
  ]);
  for (const result of results) expect(rowsIn(result)).toEqual(CLEAN);

  expect(results[0]).toMatch(/semicolons.*Decimal commas are shown as points: "price"/);
  expect(results[1]).toMatch(/"Orders of May", "Exported,2024-06-01".*3 empty rows/);
  expect(await read("legacy.csv")).toContain("Read again with the right encoding");
  expect(await read("legacy.csv", { raw: true, encoding: "windows-1252" })).toBe(german);
});

test("uneven rows cost a table neither its header nor its delimiter", async () => {
  const stray = ["name,city", "Ann,Leeds", "Bo,York", "Cy,Hull,East", "Di,Bath"];
  const { read } = await desk({
    "stray.csv": stray.join("\n"),
    "short.csv": "01.02.2024;-1.200,50;rent\n02.02.2024;1,5\n03.02.2024;2,5;z\n04.02.2024;3,5",
  });

  const result = await read("stray.csv");
  expect(rowsIn(result)).toEqual(stray);
  expect(result).toContain("cells than row 1: 4.");

  const short = await read("short.csv");
  expect(short).toContain("No header and 4 rows");
  expect(rowsIn(short)).toEqual([
    "01.02.2024,-1200.50,rent",
    "02.02.2024,1.5",
    "03.02.2024,2.5,z",
    "04.02.2024,3.5",
  ]);
});

test.each([
  ["Name,Amount\nAnn,paid,ok\nBo,due,ok", { preamble: 0, first: "doubtful" }],
  ["name,,\nAnn,red,big\nBo,blue,small", { preamble: 0, first: "doubtful" }],
  ["Name,Amount\nAnn,1,ok\nBo,2,ok", { preamble: 0, first: "doubtful" }],
  ["Staff,,\nname,town,age\nAnn,Leeds,30", { preamble: 1, first: "header" }],
  ["Account 7\n\n01.02.2024;rent;-1,50\n02.02.2024;pay;2,00", { preamble: 2, first: "data" }],
  ["Ann,Leeds,5\nBo,York,6", { preamble: 0, first: "data" }],
  ["region,2023,2024\nNorth,5,6", { preamble: 0, first: "header" }],
  ["region,2024-01,2024-02\nNorth,5,6", { preamble: 0, first: "header" }],
  ["Betrag\n12,5\n13,75\n1.200,10", { delimiter: ";", preamble: 0, first: "header" }],
  ["x,y\n12,5\n13,75", { delimiter: ",", preamble: 0, first: "header" }],
])("the top of %j is told from its titles and its data", (opening, expected) => {
  expect(dialectOf(opening)).toMatchObject(expected);
});

test("values that could be read two ways are left as written, and named", async () => {
  const { read } = await desk({
    "a.csv":
      "due;paid;weight;price;sizes\n01/02/2024;01/02/2024;1.234;1.234;1,2\n03/04/2024;25/02/2024;2.500;7,5;1,2,3\n",
    "a.tsv": 'item\tsizes\tnote\na\t10,12\t\nb\t8\t"open\nc\t8\tx\nd\t8\t12"\n',
  });

  const result = await read("a.csv");
  expect(rowsIn(result)[1]).toBe('01/02/2024,01/02/2024,1.234,1234,"1,2"');
  expect(result).toContain('decimals or something else: "weight" (1.234), "sizes" (1,2).');
  expect(result).toContain('the day or the month could be first: "due" (01/02/2024).');
  expect(result).toContain('The day is first: "paid" (25/02/2024).');

  const tabbed = await read("a.tsv");
  expect(rowsIn(tabbed)[1]).toBe('a,"10,12",');
  expect(tabbed).toMatch(/stray quote.*See row 3\..*something else: "sizes" \(10,12\)/);
});

test("a table comes whole if it fits, and otherwise as a sample and then pages, from one conversion", async () => {
  const rows = Array.from({ length: 400 }, (_, index) => `${index},"item\n${index}"`);
  const { read, use, home, folder } = await desk({ "items.csv": ["id,name", ...rows].join("\n") });

  const [whole, sample] = await Promise.all([read("items.csv", {}, 10_000), read("items.csv", {}, 2000)]);
  expect(rowsIn(whole).join("\n")).toBe(["id,name", ...rows].join("\n"));
  expect(sample).toContain("Rows 1 to 20 of 401 are shown. Read on with line=21.");

  const paged: string[] = [];
  for (let line: string | undefined = "2"; line; ) {
    const page = await read("items.csv", { line: Number(line) }, 600);
    const [header, ...body] = rowsIn(page);

    expect([header, estimateTokens(page) <= 600]).toEqual(["id,name", true]);
    paged.push(...body);
    line = /line=(\d+)/.exec(page)?.[1];
  }
  expect(paged.join("\n")).toBe(rows.join("\n"));

  const path = /\/output\/\S+\.csv/.exec(sample)?.[0];
  expect(await use("search_files", { pattern: "^399,", path })).toContain('399,"item');
  expect(await readdir(join(home, "spaces", "output"))).toHaveLength(1);

  await writeFile(join(folder, "items.csv"), `id,name\n1,${"long ".repeat(60_000)}\n2,short`);
  const cut = await read("items.csv", { line: 2 }, 600);
  expect(cut).toMatch(/Row 2 is cut short.*Read on with line=3/);
  expect(estimateTokens(cut)).toBeLessThanOrEqual(600);
});

test("a workbook's values are read as its people see them, on every sheet", async () => {
  const orders = `<cols><col min="3" max="3" hidden="1"/></cols><sheetData>
    <row r="1"><c r="A1" t="s"><v>0</v></c></row>
    <row r="3">${["Code", "Day", "Share", "Price", "Twice"].map((label, at) => textCell(`${"ABCDE"[at]}3`, label)).join("")}</row>
    <row r="4"><c r="A4" s="3"><v>417</v></c><c r="B4" s="1"><v>45322</v></c><c r="C4" s="2"><v>0.07</v></c>
      <c r="D4" s="4"><v>0.30000000000000004</v></c><c r="E4"><f t="shared" si="0" ref="E4:E6">D4*2+$D$4&amp;"D4"</f><v>0.9</v></c></row>
    <row><c><v>12345678901234567890</v></c><c s="1"><v>45322.5</v></c><c t="b"><v>1</v></c><c t="e"><v>#DIV/0!</v></c>
      <c><f t="shared" si="0"/></c></row>
    <row r="6"><c r="A6" t="s"><v>1</v></c><c r="B6" s="5"><v>1.5</v></c><c s="6"><v>0.000966</v></c><c s="7"><v>0.000966</v></c></row>
    </sheetData><mergeCells><mergeCell ref="A1:E1"/></mergeCells>`;
  const dates = '<sheetData><row r="1"><c r="A1" s="1"><v>43860</v></c></row></sheetData>';

  const { read } = await desk({
    "book.xlsx": await workbookOf({
      sheets: { "Hidden rates": dates, Orders: orders, Blank: "<sheetData/>" },
      strings: [
        "<r><t>Orders </t></r><r><t>of May</t></r><rPh><t>x</t></rPh>",
        "<t>a_x005F_x0041_ &amp; b</t>",
      ],
      formats: [14, 10, "00000", "#,##0.00\\ [$€-407]", 46, 45, 47],
    }),
    "mac.xlsm": await workbookOf({ sheets: { Dates: dates }, formats: [14], is1904: true }),
  });

  const result = await read("book.xlsx", {}, 2000);
  expect(rowsIn(result)).toEqual([
    "1: Orders of May",
    "3: Code,Day,Share,Price,Twice",
    "4: 00417,2024-01-31,7%,0.3,0.9",
    '5: 12345678901234567890,2024-01-31 12:00:00,TRUE,#DIV/0!,"=D5*2+$D$4&""D4"""',
    "6: a_x0041_ & b,36:00:00,00:01:23,00:01:23.5",
    "1: 2020-01-30",
  ]);
  for (const said of [
    'Hidden sheet "Hidden rates"',
    '"Blank" is empty',
    "No value is saved for 1 formula",
    "€ in D",
    "A1:E1",
    "Hidden columns: C",
  ]) {
    expect(result).toContain(said);
  }

  expect(rowsIn(await read("book.xlsx", { sheet: "orders", line: 4, lines: 1, formulas: true }))).toEqual([
    "3: Code,Day,Share,Price,Twice",
    '4: 00417,2024-01-31,7%,0.3,"=D4*2+$D$4&""D4"" → 0.9"',
  ]);
  expect(await read("book.xlsx", { lines: 1 })).toMatch(/3 sheets: "Hidden rates".*Only one is shown/s);
  expect(rowsIn(await read("mac.xlsm"))).toEqual(["1: 2024-01-31"]);
  await expect(read("book.xlsx", { sheet: "Order" })).rejects.toThrow(/no sheet "Order".*"Orders"/);
});

test("a sheet of 200,000 rows is read to its end within the memory limit", async () => {
  const rows = Array.from(
    { length: 200_000 },
    (_, at) => `<row><c t="s"><v>${at}</v></c><c><v>${at}</v></c></row>`,
  );
  const strings = rows.map((_, at) => `<t>Customer ${at}</t>`);
  const { read } = await desk({
    "large.xlsx": await workbookOf({ sheets: { All: `<sheetData>${rows.join("")}</sheetData>` }, strings }),
  });

  const sample = await read("large.xlsx", {}, 50_000);
  expect(sample).toContain("200000 filled rows, 2 columns");
  expect(estimateTokens(sample)).toBeLessThan(600);
  expect(rowsIn(await read("large.xlsx", { line: 200_000 })).at(-1)).toBe("200000: Customer 199999,199999");
});
