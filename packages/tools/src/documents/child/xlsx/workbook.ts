import { posix } from "node:path";
import { getFormatFromId } from "numfmt";
import { Archive } from "../archive.ts";
import {
  childOf,
  childrenOf,
  type Element,
  elementsOf,
  isElement,
  localName,
  piecesOf,
  textOf,
} from "../xml.ts";
import { stringOf } from "./strings.ts";

/** All of a workbook but its cells, which are streamed. */
export interface Workbook {
  readonly archive: Archive;
  readonly part: string;
  readonly relations: readonly Relation[];
  /** Those that have cells, which a sheet that is only a chart has not. */
  readonly sheets: readonly Sheet[];
  readonly names: readonly DefinedName[];
  readonly strings: readonly string[];
  /** The number format of each style. */
  readonly formats: readonly string[];
  readonly is1904: boolean;
  readonly asksForCalculation: boolean;
  /** Excel's "precision as displayed", which rounds each value to its format. */
  readonly calculatesAsShown: boolean;
}

export interface Sheet {
  readonly name: string;
  readonly part: string;
  readonly isHidden: boolean;
}

export interface DefinedName {
  readonly name: string;
  readonly formula: string;
  /** The name of the only sheet that knows it. */
  readonly sheet: string | undefined;
}

export interface Relation {
  readonly id: string;
  /** The last word of its type, which is the same in the strict and the transitional standard. */
  readonly kind: string;
  readonly part: string;
}

export async function openWorkbook(): Promise<Workbook> {
  const archive = await Archive.open();
  const part = partOf(await relationsOf(archive, ""), "officeDocument");
  const [root] = part ? await elementsOf(archive.read(part), "workbook") : [];
  if (!part || !root) throw new Error("it holds no workbook");

  const relations = await relationsOf(archive, part);
  const listed = childrenOf(childOf(root, "sheets"), "sheet");
  const { fullCalcOnLoad, fullPrecision = "1" } = childOf(root, "calcPr")?.attributes ?? {};

  return {
    archive,
    part,
    relations,
    sheets: listed.flatMap((sheet) => sheetOf(sheet, relations)),
    names: childrenOf(childOf(root, "definedNames"), "definedName").map((defined) => ({
      name: defined.attributes.name ?? "",
      formula: textOf(defined),
      sheet: listed[Number(defined.attributes.localSheetId)]?.attributes.name,
    })),
    strings: await stringsOf(archive, partOf(relations, "sharedStrings")),
    formats: await formatsOf(archive, partOf(relations, "styles")),
    is1904: isOn(childOf(root, "workbookPr")?.attributes.date1904),
    asksForCalculation: isOn(fullCalcOnLoad),
    calculatesAsShown: !isOn(fullPrecision),
  };
}

export async function relationsOf(archive: Archive, part: string): Promise<Relation[]> {
  if (!archive.has(relationsPartOf(part))) return [];

  const elements = await elementsOf(archive.read(relationsPartOf(part)), "Relationship");
  return elements.map(({ attributes: { Id = "", Type = "", Target = "" } }) => ({
    id: Id,
    kind: posix.basename(Type),
    part: posix.resolve("/", posix.dirname(part), Target).slice(1),
  }));
}

export function relationsPartOf(part: string): string {
  return posix.join(posix.dirname(part), "_rels", `${posix.basename(part)}.rels`);
}

export function partOf(relations: readonly Relation[], kind: string): string | undefined {
  return relations.find((relation) => relation.kind === kind)?.part;
}

export function isOn(attribute: string | undefined): boolean {
  return attribute === "1" || attribute === "true";
}

function sheetOf({ attributes }: Element, relations: readonly Relation[]): Sheet[] {
  const id = Object.entries(attributes).find(([name]) => localName(name) === "id")?.[1];
  const relation = relations.find((candidate) => candidate.id === id);
  const { name = "", state = "visible" } = attributes;

  return relation?.kind === "worksheet" ? [{ name, part: relation.part, isHidden: state !== "visible" }] : [];
}

async function stringsOf(archive: Archive, part: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  if (!part || !archive.has(part)) return strings;

  for await (const pieces of piecesOf(archive.read(part), ["si"])) {
    strings.push(...pieces.filter(isElement).map(stringOf));
  }
  return strings;
}

async function formatsOf(archive: Archive, part: string | undefined): Promise<string[]> {
  if (!part || !archive.has(part)) return [];

  const lists = await elementsOf(archive.read(part), "numFmts", "cellXfs");
  const own = new Map(
    lists
      .flatMap((list) => childrenOf(list, "numFmt"))
      .map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );

  return lists
    .flatMap((list) => childrenOf(list, "xf"))
    .map(({ attributes: { numFmtId = "0" } }) => own.get(numFmtId) ?? getFormatFromId(Number(numFmtId)));
}
