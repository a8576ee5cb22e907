interface Span {
  readonly start: number;
  readonly end: number;
}

/** Text with a wide gap on either side. */
export interface Cell extends Span {
  readonly text: string;
}

type Line = readonly Cell[];

/** A cell may wrap onto this many lines of its own without ending its table. */
const MOST_WRAPPED = 2;

/** Each line as its cells, with a tab for each column of its table that it leaves empty. */
export function inColumns(lines: readonly Line[]): string[] {
  return stretchesOf(lines).flatMap((stretch) => {
    const columns = columnsOf(stretch.filter(isRow).flat());
    return stretch.map((line) => (isRow(line) ? rowText(line, columns) : (line[0]?.text ?? "")));
  });
}

function isRow(line: Line): boolean {
  return line.length > 1;
}

/** Cuts the lines before each table. */
function stretchesOf(lines: readonly Line[]): Line[][] {
  const stretches: Line[][] = [[]];
  let sinceRow = 0;

  for (const line of lines) {
    if (isRow(line) && sinceRow > MOST_WRAPPED) stretches.push([]);
    stretches.at(-1)?.push(line);
    sinceRow = isRow(line) ? 0 : sinceRow + 1;
  }
  return stretches;
}

/** Cells that overlap are in one column, whichever side they are set to. */
function columnsOf(cells: readonly Cell[]): Span[] {
  const columns: Span[] = [];

  for (const { start, end } of cells.toSorted((a, b) => a.start - b.start)) {
    const last = columns.at(-1);
    if (last && start < last.end)
      columns[columns.length - 1] = { start: last.start, end: Math.max(end, last.end) };
    else columns.push({ start, end });
  }
  return columns;
}

function rowText(line: Line, columns: readonly Span[]): string {
  const places = line.map(({ start }) => columns.findLastIndex((column) => column.start <= start));
  const tabsBefore = (index: number): number => {
    const step = (places[index] ?? 0) - (places[index - 1] ?? 0);
    return index === 0 ? step : Math.max(1, Math.abs(step));
  };

  return line.map(({ text }, index) => "\t".repeat(tabsBefore(index)) + text).join("");
}
