import { type Cell, inColumns } from "./page-columns.ts";

/** A run of characters, as PDF.js gives it. */
export interface TextItem {
  readonly str: string;
  readonly dir: string;
  readonly width: number;
  readonly transform: readonly number[];
}

/** Where a run stands, measured along its own baseline and across it, since a page may be turned. */
interface Run {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly baseline: number;
  readonly size: number;
  readonly isRightToLeft: boolean;
}

/** As shares of the type's size. */
const WORD_GAP = 0.1;
const COLUMN_GAP = 1;
const SAME_LINE = 0.6;

/**
 * Lines stay in the order in which they were drawn, which keeps columns of prose apart. Within a line, a wide gap
 * becomes a tab, so that the figures of two cells can't be read as one number, and an empty cell keeps its tab, so
 * that a credit can't be read as a debit.
 */
export function pageText(items: readonly TextItem[]): string {
  const lines: Run[][] = [];

  for (const run of items.filter(({ str }) => str.trim() !== "").map(runOf)) {
    const line = lines.at(-1);
    const first = line?.[0];

    if (first && Math.abs(first.baseline - run.baseline) < SAME_LINE * Math.max(first.size, run.size))
      line.push(run);
    else lines.push([run]);
  }
  return inColumns(lines.map(cellsOf)).join("\n");
}

function runOf({ str, dir, width, transform: [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] }: TextItem): Run {
  const angle = Math.atan2(b, a);
  const start = x * Math.cos(angle) + y * Math.sin(angle);
  const baseline = y * Math.cos(angle) - x * Math.sin(angle);

  return {
    text: str,
    start,
    end: start + width,
    baseline,
    size: Math.hypot(c, d),
    isRightToLeft: dir === "rtl",
  };
}

function cellsOf(line: readonly Run[]): Cell[] {
  const direction = line.filter((run) => run.isRightToLeft).length * 2 > line.length ? -1 : 1;
  const runs = line.toSorted((a, b) => direction * (a.start - b.start));
  const cells: Cell[] = [];

  for (const [index, run] of runs.entries()) {
    const before = runs[index - 1];
    const gap = before
      ? Math.max(run.start - before.end, before.start - run.end) / run.size
      : Number.POSITIVE_INFINITY;
    const cell = gap > COLUMN_GAP ? undefined : cells.pop();

    cells.push({
      text: cell ? `${cell.text}${gap > WORD_GAP ? " " : ""}${run.text}` : run.text,
      start: Math.min(run.start, cell?.start ?? run.start),
      end: Math.max(run.end, cell?.end ?? run.end),
    });
  }
  return cells;
}
