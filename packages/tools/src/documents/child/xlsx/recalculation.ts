import type { Part } from "../archive.ts";
import { childOf, type Element, element, isElement, isNamed, prefixOf, rewritten, written } from "../xml.ts";
import { partOf, relationsPartOf, type Workbook } from "./workbook.ts";

/** What the standard puts just before `calcPr`. Excel refuses a workbook in any other order. */
const BEFORE_SETTINGS = ["sheets", "functionGroups", "externalReferences", "definedNames"];

/**
 * A workbook's parts, set to be calculated when it is opened. The calculation chain is left out: Excel builds
 * it again, and calls a file corrupt if the chain lists a cell that no longer has a formula.
 */
export function recalculatingParts({ archive, part, relations }: Workbook): Map<string, Part> {
  const chain = partOf(relations, "calcChain");
  const isSame = (name: string, other = ""): boolean => name.toLowerCase() === other.toLowerCase();

  function contentOf(name: string): ReturnType<Part> {
    if (isSame(name, part)) {
      return rewritten(archive.read(name), ["workbook"], (piece) =>
        written(isElement(piece) ? recalculating(piece) : piece),
      );
    }
    if (chain && (isSame(name, "[Content_Types].xml") || isSame(name, relationsPartOf(part)))) {
      return rewritten(archive.read(name), ["Override", "Relationship"], (piece) =>
        isElement(piece) && namesChain(piece) ? "" : written(piece),
      );
    }
    return archive.read(name);
  }

  return new Map(
    archive.names.filter((name) => !isSame(name, chain)).map((name) => [name, () => contentOf(name)]),
  );
}

function namesChain({ attributes }: Element): boolean {
  return /calcChain(\+xml)?$/.test(attributes.ContentType ?? attributes.Type ?? "");
}

function recalculating(workbook: Element): Element {
  const earlier = childOf(workbook, "calcPr");
  const settings = element(`${prefixOf(workbook.name)}calcPr`, { ...earlier?.attributes, fullCalcOnLoad: 1 });

  const children = workbook.children.filter((child) => child !== earlier);
  const last = children.findLastIndex((child) => BEFORE_SETTINGS.some((name) => isNamed(child, name)));
  return { ...workbook, children: children.toSpliced(last + 1, 0, settings) };
}
