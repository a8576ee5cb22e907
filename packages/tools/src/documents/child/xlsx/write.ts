import { join } from "node:path";
import { isDateFormat, isValidFormat } from "numfmt";
import { WRITTEN, type Writing, type Written } from "../../job.ts";
import { quoted } from "../../wording.ts";
import { type Part, writeArchive } from "../archive.ts";
import { Refusal } from "../refusal.ts";
import { DECLARATION, type Element, element, written } from "../xml.ts";
import { isWithin, parseRange, type Range } from "./address.ts";
import { calculate, resultAt } from "./calculate.ts";
import { type Draft, type DraftCell, draftOfRows, draftsOfMarkdown } from "./draft.ts";
import { calculationNotes, textNotes } from "./entries.ts";
import { repeatedRow, sheetElement } from "./layout.ts";
import { MAIN_NAMESPACE, Styles } from "./styles.ts";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const SPREADSHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export async function writeXlsx(
  { rows, markdown = "", formats = {}, timezone }: Writing,
  folder: string,
): Promise<Written> {
  const drafts = rows ? [draftOfRows(rows)] : draftsOfMarkdown(markdown);
  const formatted = rangesOf(formats);

  const sheets = drafts.map(({ name, rows }) => ({ name, cells: rows.flatMap(({ cells }) => cells) }));
  const cells = sheets.flatMap((sheet) => sheet.cells);

  const hasFormulas = cells.some(({ formula }) => formula !== undefined);
  const calculation = hasFormulas ? await calculate({ sheets, names: [], timezone }) : undefined;

  function finished(cell: DraftCell, sheet: number): DraftCell {
    return {
      ...cell,
      value: cell.formula === undefined ? cell.value : resultAt(calculation, sheet, cell),
      format: formatFor(cell, formatted),
    };
  }

  const ready = drafts.map(({ name, rows }, sheet) => ({
    name,
    rows: rows.map(({ role, cells }) => ({ role, cells: cells.map((cell) => finished(cell, sheet)) })),
  }));
  await writeArchive(join(folder, WRITTEN), partsOf(ready));

  return {
    notes: [
      ...(rows ? textNotes(cells) : []),
      ...(calculation ? calculationNotes({ sheets }, calculation) : []),
    ],
  };
}

/** The smallest range comes first, so that a cell's own format wins over its column's. */
function rangesOf(formats: Readonly<Record<string, string>>): { range: Range; format: string }[] {
  const sizeOf = ({ from, to }: Range): number => (to.row - from.row + 1) * (to.column - from.column + 1);

  const ranges = Object.entries(formats).map(([place, format]) => {
    const range = parseRange(place);
    if (!range)
      throw new Refusal(`was not written: ${quoted(place)} in formats is not like C, C:D, C2 or C2:D9`);
    if (!format || /\p{Cc}/u.test(format) || !isValidFormat(format)) {
      throw new Refusal(
        `was not written: ${quoted(format)} is not an Excel format, such as #,##0.00 "EUR" or 0%`,
      );
    }
    return { range, format };
  });
  return ranges.sort((a, b) => sizeOf(a.range) - sizeOf(b.range));
}

/** A date in a column of amounts stays a date. */
function formatFor(
  cell: DraftCell,
  formatted: readonly { range: Range; format: string }[],
): string | undefined {
  const isDate = cell.format !== undefined && isDateFormat(cell.format);
  const fitting = formatted.find(
    ({ range, format }) => isWithin(cell, range) && (!isDate || isDateFormat(format)),
  );
  return fitting?.format ?? cell.format;
}

function partsOf(drafts: readonly Draft[]): Map<string, Part> {
  const styles = new Styles();
  const sheets = drafts.map(({ rows }, index) => ({
    kind: "worksheet",
    target: `worksheets/sheet${index + 1}.xml`,
    root: sheetElement(rows, styles),
  }));
  const related = [...sheets, { kind: "styles", target: "styles.xml", root: styles.part }];

  const types = element(
    "Types",
    { xmlns: `${PACKAGE}/content-types` },
    element("Default", {
      Extension: "rels",
      ContentType: "application/vnd.openxmlformats-package.relationships+xml",
    }),
    element("Default", { Extension: "xml", ContentType: "application/xml" }),
    ...[{ kind: "sheet.main", target: "workbook.xml" }, ...related].map(({ kind, target }) =>
      element("Override", { PartName: `/xl/${target}`, ContentType: `${SPREADSHEET}.${kind}+xml` }),
    ),
  );

  const roots: [string, Element][] = [
    ["[Content_Types].xml", types],
    ["_rels/.rels", relationsElement([{ kind: "officeDocument", target: "xl/workbook.xml" }])],
    ["xl/workbook.xml", workbookElement(drafts)],
    ["xl/_rels/workbook.xml.rels", relationsElement(related)],
    ...related.map(({ target, root }): [string, Element] => [`xl/${target}`, root]),
  ];
  return new Map(roots.map(([name, root]) => [name, () => [DECLARATION, written(root)]]));
}

function workbookElement(drafts: readonly Draft[]): Element {
  const sheets = drafts.map(({ name }, index) =>
    element("sheet", { name, sheetId: index + 1, "r:id": `rId${index + 1}` }),
  );

  const titles = drafts.flatMap(({ name, rows }, localSheetId) => {
    const row = repeatedRow(rows);
    return row
      ? [element("definedName", { name: "_xlnm.Print_Titles", localSheetId }, `'${name}'!$${row}:$${row}`)]
      : [];
  });

  return element(
    "workbook",
    { xmlns: MAIN_NAMESPACE, "xmlns:r": RELATIONS },
    element("bookViews", {}, element("workbookView")),
    element("sheets", {}, ...sheets),
    ...(titles.length > 0 ? [element("definedNames", {}, ...titles)] : []),
    element("calcPr", { fullCalcOnLoad: 1 }),
  );
}

function relationsElement(targets: readonly { kind: string; target: string }[]): Element {
  const relations = targets.map(({ kind, target }, index) =>
    element("Relationship", { Id: `rId${index + 1}`, Type: `${RELATIONS}/${kind}`, Target: target }),
  );
  return element("Relationships", { xmlns: `${PACKAGE}/relationships` }, ...relations);
}
