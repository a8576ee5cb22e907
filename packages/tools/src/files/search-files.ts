import { z } from "zod";
import { linesOf } from "../output/blocks.ts";
import { shortened } from "../output/shortened.ts";
import { isOutOfReach } from "../spaces/file-error.ts";
import type { Found } from "../spaces/walk.ts";
import { defineTool, type Tool } from "../tool.ts";
import { find, gather } from "./finding.ts";
import { type Matcher, textMatcher } from "./patterns.ts";
import { maskedBlocksOf, type Reader } from "./reading.ts";

const MOST_TOKENS = 4000;
const LINE_TOKENS = 100;
const MOST_MS = 60_000;

const MORE = "[There are more. Narrow the search with path or glob, or make the pattern stricter.]";
const TOO_SLOW =
  "[The search was stopped after a minute, with files still unread. Narrow it with path or glob.]";

export const searchFiles: Tool = defineTool({
  name: "search_files",
  description: "Find the lines of text files that match a regular expression, as grep does.",
  input: z.object({ pattern: z.string().min(1), path: z.string().optional(), glob: z.string().optional() }),
  effect: "none",

  async run({ pattern, ...scope }, context) {
    const reader = { mask: await context.secrets.mask(), signal: context.signal };
    const search = new Search(textMatcher(pattern), reader);
    const { lines, isAll } = await gather(
      search.through(find(scope, context)),
      Math.min(context.budget, MOST_TOKENS),
    );

    const footer = isAll ? search.caveat : MORE;
    return { text: [lines.join("\n") || "[No line matches.]", footer].filter(Boolean).join("\n") };
  },
});

class Search {
  readonly #matches: Matcher;
  readonly #reader: Reader;
  readonly #deadline = performance.now() + MOST_MS;
  #unsearched = 0;
  #isLate = false;

  constructor(matches: Matcher, reader: Reader) {
    this.#matches = matches;
    this.#reader = reader;
  }

  /** Why no match doesn't mean that there is none. */
  get caveat(): string {
    if (this.#isLate) return TOO_SLOW;
    return this.#unsearched > 0
      ? `[Not searched: ${this.#unsearched} that are not plain text, such as xlsx or PDF.]`
      : "";
  }

  async *through(entries: AsyncIterable<Found>): AsyncGenerator<string> {
    for await (const entry of entries) {
      try {
        if (entry.stats.isFile()) yield* this.#within(entry);
      } catch (error) {
        if (!isOutOfReach(error)) throw error;
        this.#unsearched += 1;
      }

      this.#isLate = performance.now() > this.#deadline;
      if (this.#isLate) return;
    }
  }

  async *#within({ space, path }: Found): AsyncGenerator<string> {
    const file = await space.folder.open(path);
    try {
      for await (const block of maskedBlocksOf(file, this.#reader)) {
        if (block.text.includes("\0")) this.#unsearched += 1;
        if (block.text.includes("\0") || performance.now() > this.#deadline) return;

        for (const [index, line] of linesOf(block).entries()) {
          if (this.#matches(line))
            yield `${space.pathTo(path)}:${block.line + index}: ${shortened(line, LINE_TOKENS)}`;
        }
      }
    } finally {
      await file.close();
    }
  }
}
