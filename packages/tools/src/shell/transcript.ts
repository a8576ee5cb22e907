import { type FileHandle, open } from "node:fs/promises";
import { stripVTControlCharacters } from "node:util";
import pLimit from "p-limit";
import { digestOfOutput, discardOutput, newOutput, type Output, wholeOutput } from "../output/outputs.ts";
import type { Files } from "../spaces/files.ts";

/** Longer output is shown as a digest, whatever room there is. */
const MOST_WHOLE_TOKENS = 3000;

interface Part {
  readonly output: Output;
  readonly file: FileHandle;
}

/** What a command has printed that the worker has not been shown. It is on disk, never in memory. */
export class Transcript {
  readonly #files: Files;
  readonly #inTurn = pLimit(1);
  #part: Part | undefined;

  constructor(files: Files) {
    this.#files = files;
  }

  add(bytes: Uint8Array): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#part) {
        const output = await newOutput(this.#files);
        this.#part = { output, file: await open(output.location, "ax") };
      }
      await this.#part.file.appendFile(bytes);
    });
  }

  /** Shows what is new: whole if it is short, and otherwise as a digest that names the file it stays in. */
  async show(budget: number): Promise<string> {
    const output = await this.#cut();
    if (!output) return "";

    const whole = await wholeOutput(output, Math.min(budget, MOST_WHOLE_TOKENS));
    if (whole === undefined) return printable(await digestOfOutput(output, budget));

    await discardOutput(output);
    return printable(whole);
  }

  async discard(): Promise<void> {
    const output = await this.#cut();
    if (output) await discardOutput(output);
  }

  #cut(): Promise<Output | undefined> {
    return this.#inTurn(async () => {
      const part = this.#part;
      this.#part = undefined;
      await part?.file.close();
      return part?.output;
    });
  }
}

/** With nothing that a terminal would obey, or a database refuse. */
function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]+/gu, "\uFFFD")
    .replace(/\n$/, "");
}
