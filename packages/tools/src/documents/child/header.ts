/** How many rows are looked at to find a header. */
export const OPENING_ROWS = 60;

const MOST_TITLE_ROWS = 25;

/** A year can head a column. */
const FIGURE = /^(?!(19|20)\d\d$)[^\p{L}]*\d[^\p{L}]*$/u;

/** Which of a table's opening rows names its columns, if one seems to. Empty rows count as a sign, so keep them in. */
export function headerIndex(rows: readonly (readonly string[])[]): number | undefined {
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
  const labels = rows[index]?.filter(isFilled) ?? [];
  const figures = labels.filter((label) => FIGURE.test(label));

  const isTop = counts.slice(0, index).every((count) => count === 0);
  const isWordy = figures.length * (isTop ? 2 : 4) < labels.length;
  return isWordy && index <= MOST_TITLE_ROWS ? index : undefined;
}

/** Wide rows weigh more, so that neither a block of short titles nor one row with a stray comma decides it. */
function usualWidth(counts: readonly number[]): number {
  const weights = counts.map((count) => count ** 2 * counts.filter((other) => other === count).length);
  return counts[weights.indexOf(Math.max(...weights))] ?? 0;
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}
