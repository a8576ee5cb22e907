import { appendFileSync } from "node:fs";
import type { Table } from "../job.ts";
import { excerptOf } from "./masked.ts";
import { Refusal } from "./refusal.ts";

const HELD_CHARACTERS = 256 * 1024;

/** One shared string in a million cells is small in a workbook, and would fill the disk as CSV. */
const MOST_CHARACTERS = 512 * 1024 * 1024;

/** The runtime holds a row whole as it pages, and its memory has no cap. */
const LONGEST_ROW = 2_000_000;

/** The runtime holds the headers of all sheets at once. */
const LONGEST_HEADER = 20_000;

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

  /** Rows come in order, and none is empty. `written` is the row as CSV, if it has a spelling to keep. */
  add(row: number, cells: readonly string[], written?: string): void {
    // Before they are joined, since cells that share one string take no room until then.
    if (cells.reduce((total, cell) => total + cell.length, 0) > LONGEST_ROW) {
      throw new Refusal(`has over 2 million characters in row ${row}, which is too much for one row`);
    }

    const line = written ?? csvLine(cells);
    const text = `${"\n".repeat(row - this.lastRow - 1)}${line}\n`;

    charactersOfJob += text.length;
    if (charactersOfJob > MOST_CHARACTERS)
      throw new Refusal("comes to over 512 MiB as text, which is too much");

    this.rows += 1;
    this.lastRow = row;
    this.columns = Math.max(this.columns, cells.length);
    this.#held += text;
    if (this.#held.length > HELD_CHARACTERS) this.flush();
  }

  flush(): void {
    appendFileSync(this.#location, this.#held);
    this.#held = "";
  }
}

/** What is repeated above each page. */
export async function headerAt(
  row: number,
  cells: readonly string[],
  written = csvLine(cells),
): Promise<Table["header"]> {
  return { row, text: await excerptOf(written, LONGEST_HEADER) };
}

function csvLine(cells: readonly string[]): string {
  return cells.map((cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell)).join(",");
}
