import { appendFileSync } from "node:fs";
import { Refusal } from "./refusal.ts";

const HELD_CHARACTERS = 256 * 1024;

/** One shared string in a million cells is small in a workbook, and would fill the disk as CSV. */
const MOST_CHARACTERS = 512 * 1024 * 1024;

let charactersOfJob = 0;

/** Writes the file of a `Table`, a row at a time. */
export class TableFile {
  rows = 0;
  lastRow = 0;
  columns = 0;
  readonly #location: string;
  #held = "";

  constructor(location: string) {
    this.#location = location;
  }

  /** Rows come in order, and none is empty. */
  add(row: number, line: string, columns: number): void {
    const text = `${"\n".repeat(row - this.lastRow - 1)}${line}\n`;

    charactersOfJob += text.length;
    if (charactersOfJob > MOST_CHARACTERS)
      throw new Refusal("comes to over 512 MiB as text, which is too much");

    this.rows += 1;
    this.lastRow = row;
    this.columns = Math.max(this.columns, columns);
    this.#held += text;
    if (this.#held.length > HELD_CHARACTERS) this.flush();
  }

  flush(): void {
    appendFileSync(this.#location, this.#held);
    this.#held = "";
  }
}

export function csvLine(cells: readonly string[]): string {
  return cells.map((cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",");
}
