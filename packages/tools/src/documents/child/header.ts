export type Rows = readonly (readonly string[])[];

/** How many rows are looked at to find a header. */
export const OPENING_ROWS = 60;

const MOST_TITLE_ROWS = 25;

/** A year can head a column. */
const FIGURE = /^(?!(19|20)\d\d$)[^\p{L}]*\d[^\p{L}]*$/u;

/** Which of a table's opening rows names its columns, if one seems to. Empty rows count as a sign, so keep them in. */
export function headerIndex(rows: Rows): number | undefined {
  const index = tableStart(rows);
  if (index === undefined) return undefined;

  const labels = rows[index]?.filter(isFilled) ?? [];
  const isTop = !rows.slice(0, index).some((row) => row.some(isFilled));
  return labels.filter(isFigure).length * (isTop ? 2 : 4) < labels.length ? index : undefined;
}

/** The first row that is too wide for a title. */
export function tableStart(rows: Rows): number | undefined {
  const counts = rows.map((row) => row.filter(isFilled).length);
  const width = usualWidth(counts);

  function isTitle(row: readonly string[], index: number): boolean {
    const count = counts[index] ?? 0;
    if (count >= width) return false;

    // A table with labels down its side often has nothing in its corner.
    if (count > 0 && count === width - 1 && !isFilled(row[0] ?? "")) return false;
    return count <= width / 2 || row.length < width || counts[index + 1] === 0;
  }

  const index = rows.findIndex((row, at) => !isTitle(row, at));
  return index >= 0 && index <= MOST_TITLE_ROWS ? index : undefined;
}

/** Wide rows weigh more, so that neither a block of short titles nor one row with a stray comma decides it. */
function usualWidth(counts: readonly number[]): number {
  const weights = counts.map((count) => count ** 2 * counts.filter((other) => other === count).length);
  return counts[weights.indexOf(Math.max(...weights))] ?? 0;
}

export function isFigure(cell: string): boolean {
  return FIGURE.test(cell);
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}
