import { listed, quoted } from "../../wording.ts";
import { nameOf } from "./address.ts";
import type { Book, Calculation } from "./calculate.ts";
import { type Cell, plainValue } from "./cells.ts";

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
export function calculationNotes({ sheets }: Pick<Book, "sheets">, calculation: Calculation): string[] {
  if (calculation.kind === "skipped") {
    return [`Formulas have no values until a spreadsheet program opens it, because ${calculation.reason}.`];
  }

  const results = calculation.values.flatMap((values, index) =>
    [...values].map(([address, value]) => {
      const sheet = sheets.length > 1 ? `${sheets[index]?.name}!` : "";
      const shown = typeof value === "string" ? quoted(value) : plainValue(value);
      return { isError: typeof value === "object", text: `${sheet}${address} = ${shown}` };
    }),
  );

  const errors = results.filter(({ isError }) => isError).map(({ text }) => text);
  const values = results.filter(({ isError }) => !isError).map(({ text }) => text);

  return [
    errors.length > 0 && `Errors: ${listed(errors)}.`,
    values.length > 0 &&
      `${values.length > MOST_RESULTS ? "The last formulas" : "Formulas"}: ${values.slice(-MOST_RESULTS).join(", ")}.`,
  ].filter((note) => note !== false);
}
