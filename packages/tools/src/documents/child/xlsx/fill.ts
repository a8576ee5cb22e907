import { join } from "node:path";
import { type Entry, type Filling, WRITTEN, type Written } from "../../job.ts";
import { listed, quoted } from "../../wording.ts";
import { writeArchive } from "../archive.ts";
import { Refusal } from "../refusal.ts";
import { parseAddress } from "./address.ts";
import { type Calculation, calculate, resultAt } from "./calculate.ts";
import { calculationNotes, textNotes } from "./notes.ts";
import { patchedSheet } from "./patch-sheet.ts";
import { type Plan, planOf, type Target } from "./plan.ts";
import { recalculatingParts } from "./recalculation.ts";
import { tablesOf } from "./tables.ts";
import { openWorkbook, type Sheet, type Workbook } from "./workbook.ts";

interface SheetTarget extends Target {
  readonly sheet: Sheet;
}

/** Only sheets with a new cell or a formula are rewritten. Charts, images, pivot tables and macros are copied. */
export async function fillXlsx({ cells, timezone }: Filling, folder: string): Promise<Written> {
  const workbook = await openWorkbook();
  const targets = Object.entries(cells).map(([address, entry]) => targetOf(workbook, address, entry));
  const plans = await plansOf(workbook, targets);

  const changes = plans.flatMap((plan) => plan.changes);
  const calculation = await calculationOf(workbook, plans, timezone);
  const parts = recalculatingParts(workbook);

  for (const [index, plan] of plans.entries()) {
    if (plan.changes.length === 0 && !plan.hasFormulas) continue;

    parts.set(workbook.archive.spelling(plan.part), () =>
      patchedSheet(workbook, plan, (address) => resultAt(calculation, index, address)),
    );
  }
  await writeArchive(join(folder, WRITTEN), parts);

  const replaced = plans.flatMap((plan) => plan.replacedFormulas);
  const notes = [
    ...(replaced.length > 0 ? [`This replaced the formula in ${listed(replaced)}.`] : []),
    ...textNotes(changes),
    ...(calculation ? await calculationNotes({ sheets: plans }, calculation) : []),
  ];
  return { notes };
}

async function plansOf(workbook: Workbook, targets: readonly SheetTarget[]): Promise<Plan[]> {
  const tables = await tablesOf(workbook);
  const plans: Plan[] = [];

  for (const sheet of workbook.sheets) {
    const held = plans.reduce((total, plan) => total + plan.cells.length, 0);
    const own = targets.filter((target) => target.sheet === sheet);
    plans.push(await planOf(workbook, sheet, own, tables, held));
  }
  return plans;
}

/** An address with no sheet is on the first that isn't hidden, which is the one that is read first. */
function targetOf({ sheets }: Workbook, written: string, entry: Entry): SheetTarget {
  const cut = written.lastIndexOf("!");
  const address = parseAddress(written.slice(cut + 1).trim());
  if (!address)
    throw new Refusal(`was not filled: ${quoted(written)} is not one cell, such as B2 or Prices!B2`);

  const name = written
    .slice(0, Math.max(cut, 0))
    .replace(/^'(.*)'$/, (_, inner) => inner.replaceAll("''", "'"));
  const sheet = sheets.find((one) => (name ? one.name.toLowerCase() === name.toLowerCase() : !one.isHidden));
  if (sheet) return { ...address, sheet, entry };

  const names = sheets.map((one) => JSON.stringify(one.name));
  throw new Refusal(`has no sheet ${quoted(name)}. It has ${listed(names, 50)}`);
}

async function calculationOf(
  workbook: Workbook,
  plans: readonly Plan[],
  timezone: string,
): Promise<Calculation | undefined> {
  if (!plans.some((plan) => plan.hasFormulas)) return undefined;

  const reason = obstacleOf(workbook, plans);
  return reason ? { kind: "skipped", reason } : calculate({ sheets: plans, names: workbook.names, timezone });
}

/** What Excel's results depend on and the engine is not told. */
function obstacleOf({ is1904, calculatesAsShown }: Workbook, plans: readonly Plan[]): string | undefined {
  if (is1904) return "its dates count from 1904";
  if (calculatesAsShown) return "it is set to calculate with numbers as they are displayed";
  if (plans.some(({ arrays }) => arrays.length > 0)) return "it has array formulas";

  // A name or INDIRECT can lead a subtotal to any sheet.
  const hasSubtotals = plans.some(({ cells }) =>
    cells.some(({ formula = "" }) => /(SUBTOTAL|AGGREGATE)\(/i.test(formula)),
  );
  return hasSubtotals && plans.some((plan) => plan.hasHiddenRows)
    ? "it has subtotals and hidden rows"
    : undefined;
}
