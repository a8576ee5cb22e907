import { mean } from "./statistics.ts";

export interface Report {
  readonly title: string;
  /** The first column names each row. */
  readonly columns: readonly string[];
  readonly rows: readonly (readonly [string, ...Cell[]])[];
  readonly targets: readonly { readonly target: string; readonly met: boolean }[];
}

/** A plain number, or a percentage, which is null where there was nothing to score. */
export type Cell = number | { readonly percent: number | null };

export function meanPercent(shares: readonly number[]): Cell {
  return { percent: shares.length === 0 ? null : 100 * mean(shares) };
}

/** The table is Markdown, so that it can go into the docs as it is. */
export function printed({ title, columns, rows, targets }: Report): string {
  const body = rows.map(([name, ...cells]) => [name, ...cells.map(textOf)]);
  const widths = columns.map((column, place) =>
    Math.max(column.length, ...body.map((row) => row[place]?.length ?? 0)),
  );

  const padded = (text: string, place: number) =>
    place === 0 ? text.padEnd(widths[place] ?? 0) : text.padStart(widths[place] ?? 0);
  const line = (row: readonly string[]) => `| ${row.map(padded).join(" | ")} |`;

  const table = [columns, widths.map((width) => "-".repeat(width)), ...body].map(line);
  const verdicts = targets.map(({ target, met }) => `${met ? "Met" : "Missed"}: ${target}`);

  return [title, "", ...table, "", ...verdicts].join("\n");
}

function textOf(cell: Cell): string {
  if (typeof cell === "number") return Number.isNaN(cell) ? "-" : String(cell);

  return cell.percent === null ? "-" : `${cell.percent.toFixed(1)}%`;
}
