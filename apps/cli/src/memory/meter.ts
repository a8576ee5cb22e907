import type { ImportProgress } from "@retinue/runtime/internal";
import { remark } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";

/** A terminal's one line is rewritten often. A log gets a new line seldom. */
const PROGRESS_EVERY_MS = { terminal: 100, log: 5_000 };

/** Shows how far an import has come. */
export class Meter {
  hasImported = false;
  #shown = "";
  #shownAt = Date.now();

  show(progress: ImportProgress): void {
    const { isTTY } = process.stderr;
    const isDue = Date.now() - this.#shownAt >= PROGRESS_EVERY_MS[isTTY ? "terminal" : "log"];
    const hasBegun = !this.hasImported && progress.phase === "importing" && progress.done < progress.total;

    this.hasImported ||= progress.phase === "importing";
    if (!isDue && !hasBegun) return;

    const line =
      progress.phase === "checking"
        ? `Checking: ${counted(progress.done, "record")} so far`
        : `Importing: ${progress.done.toLocaleString("en")} of ${counted(progress.total, "record")}`;

    // The server also reports just to show that it is alive.
    if (line === this.#shown) return;

    this.#shown = line;
    this.#shownAt = Date.now();
    this.clear();
    if (isTTY) process.stderr.write(line);
    else remark(line);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\u001b[K");
  }
}
