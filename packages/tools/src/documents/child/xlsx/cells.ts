import { childOf, childrenOf, type Element, element, textOf } from "../xml.ts";
import { type Address, LAST, nameOf, parseAddress } from "./address.ts";
import { serialOf } from "./dates.ts";
import { copied } from "./formula.ts";
import { decoded, encoded, stringOf } from "./strings.ts";
import type { Workbook } from "./workbook.ts";

export type CellValue = string | number | boolean | { readonly error: string };

export interface Cell extends Address {
  /** For a formula, what it came to when it was last calculated, if it ever was. */
  readonly value?: CellValue | undefined;
  /** Without its "=". */
  readonly formula?: string | undefined;
}

export interface StoredCell extends Cell {
  readonly element: Element;
}

/** Makes cells of one sheet's rows, which it must be given in order. */
export class RowReader {
  /** The number of the row that was read last. */
  row = 0;
  readonly #workbook: Workbook;
  readonly #shared = new Map<string | undefined, Address & { readonly formula: string }>();

  constructor(workbook: Workbook) {
    this.#workbook = workbook;
  }

  cellsOf(rowElement: Element): StoredCell[] {
    const row = Number(rowElement.attributes.r ?? this.row + 1);
    if (!(row > this.row && row <= LAST.row)) throw new Error(`its row ${row} is out of place`);
    this.row = row;

    let column = 0;
    return childrenOf(rowElement, "c").map((element) => {
      column = parseAddress(element.attributes.r ?? "")?.column ?? column + 1;
      return {
        row,
        column,
        element,
        value: this.#valueOf(element),
        formula: this.#formulaOf(element, { row, column }),
      };
    });
  }

  #valueOf(cell: Element): CellValue | undefined {
    const type = cell.attributes.t;
    if (type === "inlineStr") return stringOf(childOf(cell, "is"));

    const held = childOf(cell, "v");
    const text = textOf(held);
    if (held && type === "str") return decoded(text);
    if (text === "") return undefined;

    if (type === "s") return this.#string(Number(text));
    if (type === "b") return text === "1" || text === "true";
    if (type === "e") return { error: text };
    if (type === "d") return serialOf(text.slice(0, 19), this.#workbook.is1904) ?? text;

    // Some programs store long ids as numbers, with more digits than a number holds.
    return /^\d{16,}$/.test(text) && !Number.isSafeInteger(Number(text)) ? text : Number(text);
  }

  #string(index: number): string {
    const text = this.#workbook.strings[index];
    if (text === undefined) throw new Error(`its row ${this.row} has text that is missing`);
    return text;
  }

  /** A formula that was filled down is stored once, in its first cell. */
  #formulaOf(cell: Element, address: Address): string | undefined {
    const held = childOf(cell, "f");
    if (!held) return undefined;

    const formula = textOf(held);
    if (held.attributes.t !== "shared") return formula;
    if (formula) this.#shared.set(held.attributes.si, { ...address, formula });

    const first = this.#shared.get(held.attributes.si);
    return formula || (first ? copied(first.formula, first, address) : "");
  }
}

/** `formula` is the element to keep, for a cell that has one already. */
export function cellElement(
  cell: Cell,
  attributes: Readonly<Record<string, string | number | undefined>>,
  prefix = "",
  formula: Element | undefined = cell.formula === undefined
    ? undefined
    : element(`${prefix}f`, {}, cell.formula),
): Element {
  const { value } = cell;
  const made = (t: string | undefined, ...content: Element[]): Element =>
    element(`${prefix}c`, { ...attributes, r: nameOf(cell), t }, ...(formula ? [formula] : []), ...content);
  const held = (text: string): Element => element(`${prefix}v`, {}, text);

  if (value === undefined) return made(undefined);
  if (typeof value === "number") return made(undefined, held(String(value)));
  if (typeof value === "boolean") return made("b", held(value ? "1" : "0"));
  if (typeof value === "object") return made("e", held(value.error));
  if (formula) return made("str", held(encoded(value)));

  const text = element(`${prefix}t`, { "xml:space": "preserve" }, encoded(value));
  return made("inlineStr", element(`${prefix}is`, {}, text));
}

/** As a spreadsheet shows it with no format: to 15 digits, which hides the noise of binary fractions. */
export function plainValue(value: CellValue): string {
  if (typeof value === "number")
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  return typeof value === "string" ? value : value.error;
}
