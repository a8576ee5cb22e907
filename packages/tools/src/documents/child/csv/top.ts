import { isFigure, isFilled, type Rows, tableStart } from "../header.ts";

/** How a table begins. */
export interface Top {
  /** How many records come before its first row. */
  readonly preamble: number;
  /** What that row is. A doubtful one is taken for the header, and may be a title. */
  readonly first: "header" | "doubtful" | "data";
}

const DATE_OR_TIME = /\d[-/:]\d|^\s*\d\d?\.\d\d?\.\d/;

/** A row is only left out as a title if it can't be the header, or the row below shows that it is the header itself. */
export function topOf(rows: Rows): Top {
  const start = tableStart(rows);
  if (start === undefined) return { preamble: 0, first: "header" };

  const evidence = evidenceOf(rows.slice(start));
  const above = rows[start - 1] ?? [];
  const mayBeHeader = above.length > 1 && above.some(isFilled) && !above.some(isFigure);

  if (evidence !== "header" && mayBeHeader) return { preamble: start - 1, first: "doubtful" };
  return { preamble: start, first: evidence ?? "header" };
}

/** A label stands out from the figures below it, and a figure among its like is data. Words over words show nothing. */
function evidenceOf([first = [], ...below]: Rows): "header" | "data" | undefined {
  const signs = first.flatMap((cell, column) => {
    const cells = below.map((row) => row[column] ?? "").filter(isFilled);
    const figures = cells.filter((other) => kindOf(other) !== "word");
    if (!isFilled(cell) || figures.length * 2 <= cells.length) return [];

    // A year can head a column, or be an amount in it.
    if (!isFigure(cell) && kindOf(cell) !== "word") return ["year"];
    return figures.some((other) => kindOf(other) === kindOf(cell)) ? ["data"] : ["header"];
  });

  if (signs.includes("header")) return "header";
  if (signs.includes("data")) return "data";
  return signs.includes("year") ? "header" : undefined;
}

function kindOf(cell: string): "word" | "date" | "number" {
  if (/\p{L}/u.test(cell) || !/\d/.test(cell)) return "word";
  return DATE_OR_TIME.test(cell) ? "date" : "number";
}
