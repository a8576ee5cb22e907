import {
  childOf,
  type Element,
  element,
  isElement,
  isNamed,
  localName,
  type Markup,
  prefixOf,
  rewritten,
  written,
} from "../xml.ts";
import { type Address, isWithin, nameOf, parseRange } from "./address.ts";
import { type CellValue, cellElement, RowReader, type StoredCell } from "./cells.ts";
import type { Change, Plan } from "./plan.ts";
import type { Workbook } from "./workbook.ts";

type ValueAt = (address: Address) => CellValue | undefined;

/** Streams a sheet with its changes made. Each formula gets the value that `valueAt` gives, or none. */
export function patchedSheet(workbook: Workbook, plan: Plan, valueAt: ValueAt): AsyncIterable<string> {
  const patch = new SheetPatch(new RowReader(workbook), plan, valueAt);
  return rewritten(workbook.archive.read(plan.part), ["row", "dimension"], (piece) => patch.apply(piece));
}

class SheetPatch {
  readonly #reader: RowReader;
  readonly #plan: Plan;
  readonly #valueAt: ValueAt;
  /** The changes that are still to be made, by row, in order. */
  readonly #pending = new Map<number, Change[]>();
  /** The shared formulas whose first cell, the only one that spells them out, has been replaced. */
  readonly #orphaned = new Set<string | undefined>();

  constructor(reader: RowReader, plan: Plan, valueAt: ValueAt) {
    this.#reader = reader;
    this.#plan = plan;
    this.#valueAt = valueAt;

    for (const change of plan.changes)
      this.#pending.set(change.row, [...(this.#pending.get(change.row) ?? []), change]);
  }

  apply(piece: Element | Markup): string {
    if (!isElement(piece)) {
      const { closes = "", markup } = piece;
      return localName(closes) === "sheetData" ? this.#newRows(Infinity, prefixOf(closes)) + markup : markup;
    }
    if (isNamed(piece, "dimension")) return written(widened(piece, this.#plan.changes));

    const cells = this.#reader.cellsOf(piece);
    return this.#newRows(this.#reader.row, prefixOf(piece.name)) + this.#row(piece, this.#reader.row, cells);
  }

  #newRows(before: number, prefix: string): string {
    let rows = "";
    for (const row of this.#pending.keys()) {
      if (row >= before) break;
      rows += this.#row(element(`${prefix}row`), row, []);
    }
    return rows;
  }

  #row({ name, attributes, children }: Element, row: number, stored: readonly StoredCell[]): string {
    const prefix = prefixOf(name);
    const changes = this.#pending.get(row) ?? [];
    const cells = new Map<number, Element>();
    this.#pending.delete(row);

    for (const cell of stored) {
      const formula = childOf(cell.element, "f")?.attributes;

      if (!changes.some(({ column }) => column === cell.column))
        cells.set(cell.column, this.#kept(cell, prefix));
      else if (formula?.t === "shared" && formula.ref) this.#orphaned.add(formula.si);
    }

    for (const change of changes) {
      const value = change.formula === undefined ? change.value : this.#valueAt(change);
      cells.set(change.column, cellElement({ ...change, value }, { s: change.style }, prefix));
    }

    const inOrder = [...cells].sort(([a], [b]) => a - b).map(([, cell]) => cell);
    const others = children.filter((child) => isElement(child) && !isNamed(child, "c"));
    const spans = changes.length > 0 ? undefined : attributes.spans;
    return written(element(name, { ...attributes, r: row, spans }, ...inOrder, ...others));
  }

  #kept(cell: StoredCell, prefix: string): Element {
    const { attributes } = cell.element;
    const formula = childOf(cell.element, "f");

    if (!formula) {
      // The other cells of an array formula hold only its results, which are stale as well.
      if (this.#plan.arrays.some((range) => isWithin(cell, range))) {
        return cellElement({ ...cell, value: undefined }, { s: attributes.s }, prefix);
      }
      return attributes.r
        ? cell.element
        : { ...cell.element, attributes: { ...attributes, r: nameOf(cell) } };
    }

    // An orphan is given no element to keep, so it gets one that spells its formula out.
    const isOrphan = formula.attributes.t === "shared" && this.#orphaned.has(formula.attributes.si);
    const fresh = { ...cell, value: this.#valueAt(cell) };
    return cellElement(fresh, { ...attributes, vm: undefined }, prefix, isOrphan ? undefined : formula);
  }
}

/** Some readers go no further than the range that a sheet declares. */
function widened(dimension: Element, changes: readonly Address[]): Element {
  const range = parseRange(dimension.attributes.ref ?? "");
  if (!range || changes.length === 0) return dimension;

  const corner = (start: Address, pick: (a: number, b: number) => number): Address =>
    changes.reduce((a, b) => ({ row: pick(a.row, b.row), column: pick(a.column, b.column) }), start);

  return element(dimension.name, {
    ref: `${nameOf(corner(range.from, Math.min))}:${nameOf(corner(range.to, Math.max))}`,
  });
}
