import { readFileSync } from "node:fs";
import { initSync, Model } from "@ironcalc/wasm";

initSync({ module: readFileSync(new URL("wasm_bg.wasm", import.meta.resolve("@ironcalc/wasm"))) });

/** An empty workbook in the engine, which takes formulas as English Excel does. */
export function newModel(timezone: string): Model {
  return new Model("book", "en", timezone, "en");
}
