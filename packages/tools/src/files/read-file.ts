import { Readable } from "node:stream";
import { headWithin } from "@retinue/models";
import { z } from "zod";
import { defineTool, type Tool, ToolError } from "../tool.ts";

interface Place {
  readonly line: number;
  readonly column: number;
}

const FOOTER_TOKENS = 40;

const DAMAGED =
  "[Each \uFFFD is a character that is not UTF-8. Don't copy it: ask for the file to be saved as UTF-8.]";

/** No token is estimated at more characters than this, so reading this many for each fills any budget. */
const CHARACTERS_PER_TOKEN = 4;

/** Counts from one. A model that counts from zero means the start too. */
const position = z.number().multipleOf(1).min(0).optional();

export const readFile: Tool = defineTool({
  name: "read_file",
  description:
    "Read a text file. One call returns all of it, unless it is very long: then the result says how to read on.",
  input: z.object({
    path: z.string().min(1),
    line: position.describe("The line to start at; 1 unless given"),
    column: position.describe("Only for reading on within one very long line"),
  }),
  effect: "none",

  async run({ path, line, column }, { space, budget, signal }) {
    const start = { line: line || 1, column: column || 1 };
    const tokens = Math.max(budget - FOOTER_TOKENS, FOOTER_TOKENS + 20);
    const file = await space.open(path);
    const pieces = Readable.toWeb(file.createReadStream({ signal })).pipeThrough(new TextDecoderStream());
    const text = await readFrom(pieces, start, tokens * CHARACTERS_PER_TOKEN + 1);

    if (text.includes("\0")) {
      throw new ToolError(`${JSON.stringify(path)} is not UTF-8 text, so read_file can't show it.`);
    }
    return { text: described(text, start, tokens) };
  },
});

/** Holds no more than `wanted` characters and one piece, however large the file or its lines. */
async function readFrom(pieces: AsyncIterable<string>, start: Place, wanted: number): Promise<string> {
  let linesToSkip = start.line - 1;
  let charactersToSkip = start.column - 1;
  let text = "";

  for await (const piece of pieces) {
    let at = 0;
    while (linesToSkip > 0 && at < piece.length) {
      const end = piece.indexOf("\n", at);
      if (end >= 0) linesToSkip -= 1;
      at = end >= 0 ? end + 1 : piece.length;
    }

    const skipped = Math.min(charactersToSkip, piece.length - at);
    charactersToSkip -= skipped;
    text += piece.slice(at + skipped);
    if (text.length >= wanted) break;
  }
  return text;
}

function described(text: string, start: Place, tokens: number): string {
  if (text === "")
    return start.line + start.column === 2 ? "[The file is empty.]" : "[The file ends before that.]";

  const shown = page(text, start, tokens);
  return shown.includes("\uFFFD") ? `${DAMAGED}\n${page(text, start, tokens - FOOTER_TOKENS)}` : shown;
}

function page(text: string, start: Place, tokens: number): string {
  const head = headWithin(text, tokens);
  if (head.length === text.length) return text;

  const wholeLines = head.slice(0, head.lastIndexOf("\n") + 1);
  if (wholeLines === "") {
    return `${head}\n[The line goes on. Read on with line=${start.line} and column=${start.column + head.length}.]`;
  }

  const next = start.line + wholeLines.split("\n").length - 1;
  return `${wholeLines}[Lines ${start.line} to ${next - 1} are shown, and there are more. Read on with line=${next}.]`;
}
