import { createInterface, type Interface } from "node:readline";
import { hanging } from "../../terminal/layout.ts";
import { plain } from "../../terminal/text.ts";
import type { Screen, Voice } from "./screen.ts";

const INDENT = 2;

/** Plain lines for a script. Only an entry's first line starts at the margin, so none can pass for another. */
export class PipedScreen implements Screen {
  readonly isWatched = false;
  #lines: Interface | undefined;

  async *entries(): AsyncIterable<string> {
    this.#lines = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });

    for await (const line of this.#lines) {
      if (line.trim() === "") continue;

      this.print("you", line);
      yield line;
    }
  }

  print(voice: Voice, text: string): void {
    const output = voice === "error" ? process.stderr : process.stdout;
    output.write(`${hanging(`${voice}: `, INDENT, plain(text).trim().split("\n"))}\n`);
  }

  showDraft(): void {}

  showStatus(): void {}

  close(): void {
    this.#lines?.close();
    process.stdin.destroy();
  }
}
