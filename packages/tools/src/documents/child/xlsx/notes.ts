import { listed } from "../../wording.ts";
import { quotationOf } from "../masked.ts";
import { nameOf } from "./address.ts";
import type { Book, Calculation } from "./calculate.ts";
import { type Cell, type CellValue, plainValue } from "./cells.ts";

const MOST_RESULTS = 12;

/** Tells a model that may have meant a formula or a number what it got. */
export function textNotes(cells: readonly Cell[]): string[] {
  const note = (pattern: RegExp, advice: string): string[] => {
    const found = cells.filter(({ value }) => typeof value === "string" && pattern.test(value));
    return found.length > 0 ? [`Stored as text: ${listed(found.map(nameOf), 4)}. ${advice}`] : [];
  };

  return [
    ...note(/^=/, 'For a formula, give {"formula": "…"}.'),
    ...note(
      /^-?(0|[1-9]\d{0,8})(\.\d+)?$/,
      "Sums leave text out, so give an amount as a number, without quotes.",
    ),
  ];
}

/** The last results, where totals are, and every error. */
export async function calculationNotes(
  { sheets }: Pick<Book, "sheets">,
  calculation: Calculation,
): Promise<string[]> {
  if (calculation.kind === "skipped") {
    return [`Formulas have no values until a spreadsheet program opens it, because ${calculation.reason}.`];
  }

  const results = calculation.values.flatMap((values, index) => {
    const sheet = sheets.length > 1 ? `${sheets[index]?.name}!` : "";
    return [...values].map(([address, value]) => ({ place: sheet + address, value }));
  });

  const errors = results.filter(({ value }) => typeof value === "object");
  const values = results.filter(({ value }) => typeof value !== "object");
  const last = await Promise.all(values.slice(-MOST_RESULTS).map(shown));

  return [
    errors.length > 0 && `Errors: ${listed(await Promise.all(errors.map(shown)))}.`,
    values.length > 0 &&
      `${values.length > MOST_RESULTS ? "The last formulas" : "Formulas"}: ${last.join(", ")}.`,
  ].filter((note) => note !== false);
}

async function shown({ place, value }: { place: string; value: CellValue }): Promise<string> {
  return `${place} = ${typeof value === "string" ? await quotationOf(value) : plainValue(value)}`;
}
