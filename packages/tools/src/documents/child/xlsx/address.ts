import { columnName } from "../../wording.ts";

/** Both count from one. */
export interface Address {
  readonly row: number;
  readonly column: number;
}

export interface Range {
  readonly from: Address;
  readonly to: Address;
}

export const LAST: Address = { row: 1_048_576, column: 16_384 };

export function parseAddress(text: string): Address | undefined {
  const [, letters, digits] = /^\$?([A-Z]{1,3})\$?([1-9]\d*)$/i.exec(text) ?? [];
  if (!letters) return undefined;

  const address = { row: Number(digits), column: columnNumber(letters) };
  return address.row <= LAST.row && address.column <= LAST.column ? address : undefined;
}

/** Such as B2, B2:C9, B or B:C. */
export function parseRange(text: string): Range | undefined {
  const [start = "", end = start] = text.split(":");
  const from = parseAddress(start) ?? parseAddress(`${start}1`);
  const to = parseAddress(end) ?? parseAddress(`${end}${LAST.row}`);

  return from && to && { from, to };
}

export function isWithin({ row, column }: Address, range: Range | undefined): boolean {
  if (!range) return false;
  return (
    row >= range.from.row && row <= range.to.row && column >= range.from.column && column <= range.to.column
  );
}

export function nameOf({ row, column }: Address): string {
  return `${columnName(column)}${row}`;
}

export function columnNumber(letters: string): number {
  return [...letters.toUpperCase()].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}
