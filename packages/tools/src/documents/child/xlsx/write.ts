import { join } from "node:path";
import { isDateFormat, isValidFormat } from "numfmt";
import { WRITTEN, type Writing, type Written } from "../../job.ts";
import { quoted } from "../../wording.ts";
import { writeArchive } from "../archive.ts";
import { Refusal } from "../refusal.ts";
import { isWithin, parseRange, type Range } from "./address.ts";
import { calculate, resultAt } from "./calculate.ts";
import { type DraftCell, draftOfRows, draftsOfMarkdown } from "./draft.ts";
import { calculationNotes, textNotes } from "./notes.ts";
import { partsOf } from "./parts.ts";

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
      ...(calculation ? await calculationNotes({ sheets }, calculation) : []),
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
