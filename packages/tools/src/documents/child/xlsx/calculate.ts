import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Address, nameOf } from "./address.ts";
import type { Cell, CellValue } from "./cells.ts";
import type { DefinedName } from "./workbook.ts";

export interface Book {
  readonly sheets: readonly { readonly name: string; readonly cells: readonly Cell[] }[];
  readonly names: readonly DefinedName[];
  readonly timezone: string;
}

/**
 * Values for every formula or for none. One that the engine can't do would pass a wrong value on to others,
 * and IFERROR would hide that it had.
 */
export type Calculation =
  | { readonly kind: "calculated"; readonly values: readonly ReadonlyMap<string, CellValue>[] }
  | { readonly kind: "skipped"; readonly reason: string };

export const MOST_CALCULATED_CELLS = 100_000;

const MOST_MS = 30_000;

/** In a thread that can be given up on: a workbook that the engine fails or dawdles on is still worth saving. */
export async function calculate(book: Book): Promise<Calculation> {
  const count = book.sheets.reduce((total, { cells }) => total + cells.length, 0);
  if (count > MOST_CALCULATED_CELLS) return { kind: "skipped", reason: "the workbook is too large" };

  const thread = new Worker(new URL("./engine-thread.js", import.meta.url), { workerData: book });
  try {
    const [calculation] = await once(thread, "message", { signal: AbortSignal.timeout(MOST_MS) });
    return calculation;
  } catch {
    return { kind: "skipped", reason: "calculating them here failed or took too long" };
  } finally {
    await thread.terminate();
  }
}

export function resultAt(
  calculation: Calculation | undefined,
  sheet: number,
  address: Address,
): CellValue | undefined {
  return calculation?.kind === "calculated" ? calculation.values[sheet]?.get(nameOf(address)) : undefined;
}
