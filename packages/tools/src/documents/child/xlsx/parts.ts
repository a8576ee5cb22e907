import type { Part } from "../archive.ts";
import { DECLARATION, type Element, element, written } from "../xml.ts";
import type { Draft } from "./draft.ts";
import { repeatedRow, sheetElement } from "./layout.ts";
import { MAIN_NAMESPACE, Styles } from "./styles.ts";

const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const SPREADSHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** All that goes in the zip of a new workbook. */
export function partsOf(drafts: readonly Draft[]): Map<string, Part> {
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
