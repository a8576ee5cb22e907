/** The first `textColumns` are set to the left, and the rest, being figures, to the right. */
export function table(rows: readonly (readonly string[])[], textColumns = 1): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, { length }] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, length);
  }

  const padded = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);

  return rows.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
