import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { type Entry, WRITTEN, type Writing, type Written } from "../../job.ts";
import { counted } from "../../wording.ts";
import { blocksOf, cellText } from "../prose/markdown.ts";
import { Refusal } from "../refusal.ts";

/** What a spreadsheet would run. A signed number is left alone. */
const RUNS = /^(?![-+][\d.,]*\d%?$|-$)\s*[=+\-@＝＋－＠]/;

export async function writeCsv(job: Writing, folder: string): Promise<Written> {
  const rows = job.rows ?? tableIn(job.markdown ?? "");
  const cells = rows.map((row) => row.map(cellOf));
  const text = stringify(cells, { delimiter: job.format === "tsv" ? "\t" : ",", quoted_match: /[;\t\r]/ });

  // Excel takes a file without the mark for a legacy encoding. Other programs prefer none, so ASCII gets none.
  const mark = /\P{ASCII}/u.test(text) ? "\uFEFF" : "";
  await writeFile(join(folder, WRITTEN), mark + text);

  const guarded = rows.flat().filter((entry) => typeof entry === "string" && RUNS.test(entry)).length;
  const note = `${counted(guarded, "cell")} got a leading ', so that no spreadsheet runs text as a formula.`;
  return { notes: guarded > 0 ? [note] : [] };
}

function cellOf(entry: Entry): string {
  if (entry === null) return "";
  if (typeof entry === "object") return `=${entry.formula.replace(/^=/, "")}`;
  return typeof entry === "string" && RUNS.test(entry) ? `'${entry}` : String(entry);
}

function tableIn(markdown: string): string[][] {
  const [table, ...rest] = blocksOf(markdown);
  if (table?.kind !== "table" || rest.length > 0) {
    throw new Refusal("can hold one table and nothing else. Give rows, or Markdown that is only a table");
  }
  return table.rows.map((row) => row.map(cellText));
}
