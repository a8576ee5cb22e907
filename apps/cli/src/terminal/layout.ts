import { wrapAnsi } from "fast-wrap-ansi";

const NARROWEST = 20;
const WIDEST = 110;

/** A line's indent, with its bullet or number if it has one. */
const LEAD = /^ *(?:(?:[-*]|\d+\.) )?/;

/** The columns left for text beside a margin. A pipe has no edge. */
export function roomBeside(margin: number): number {
  if (!process.stdout.isTTY) return Number.POSITIVE_INFINITY;

  // The last column stays empty, since terminals differ on where the cursor goes once it is filled.
  return Math.max(NARROWEST, Math.min(process.stdout.columns - 1, WIDEST) - margin);
}

/** Keeps each line's indent. A long word, such as a path, is left whole for copying unless `hard` is set. */
export function wrapped(text: string, columns: number, { hard = false } = {}): string[] {
  if (columns === Number.POSITIVE_INFINITY) return text.split("\n");

  return text
    .replaceAll("\t", "    ")
    .split("\n")
    .flatMap((line) => {
      const lead = (LEAD.exec(line)?.[0] ?? "").slice(0, Math.floor(columns / 2));
      const rows = wrapAnsi(line.slice(lead.length), columns - lead.length, { hard }).split("\n");
      return rows.map((row, index) => (index === 0 ? lead : " ".repeat(lead.length)) + row);
    });
}

/** Puts `label`, which is `margin` columns wide, before the first row, and indents the rest to match. */
export function hanging(label: string, margin: number, rows: readonly string[]): string {
  return rows.map((row, index) => ((index === 0 ? label : " ".repeat(margin)) + row).trimEnd()).join("\n");
}

export function paragraph(text: string): string {
  return wrapped(text, roomBeside(0)).join("\n");
}
