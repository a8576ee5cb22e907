import { isUtf8 } from "node:buffer";
import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { contentOf } from "../content.ts";
import { lineEndsIn } from "../output/blocks.ts";
import type { Mask } from "../secrets/mask.ts";
import { FileError } from "../spaces/file-error.ts";
import type { OpenFile } from "../spaces/files.ts";
import { defineTool, type Tool, withinSpaces } from "../tool.ts";

const MOST_BYTES = 32 * 1024 * 1024;
const MOST_LINES_NAMED = 10;

const input = z.object({
  path: z.string().min(1),
  old: z.string().min(1).describe("Exactly as in the file, and enough to be unique"),
  new: z.string(),
  all: z.boolean().optional().describe("Replace every occurrence"),
});

export const editFile: Tool = defineTool({
  name: "edit_file",
  description: "Replace a piece of a text file that you have read.",
  input,
  effect: "once",
  needs: withinSpaces,

  async run(edit, { files, secrets }) {
    const mask = await secrets.mask();
    let places = 0;

    const path = await files.update(edit.path, async (file) => {
      const { pieces, replacement } = cut(await textOf(file), edit, file.path, mask);
      places = pieces.length - 1;
      return pieces.join(replacement);
    });
    return { text: `Changed ${path} in ${places === 1 ? "one place" : `${places} places`}.` };
  },
});

/** A byte-order mark stays in the text, so that it is written back. */
async function textOf({ path, bytes, handle }: OpenFile): Promise<string> {
  if (bytes > MOST_BYTES)
    throw new FileError(path, "has over 32 MiB, which is too much to edit. Use the shell");

  const content = await buffer(contentOf(handle));
  if (!isUtf8(content) || content.includes(0)) {
    throw new FileError(path, "is not UTF-8 text, so an edit would damage it");
  }
  return content.toString();
}

/** The text, cut wherever the old piece stands. */
function cut(
  text: string,
  edit: z.infer<typeof input>,
  path: string,
  mask: Mask,
): { pieces: string[]; replacement: string } {
  // A model can't see line ends, so it means those that the file has.
  const endsInCrLf = text.includes("\r\n") && !/(?<!\r)\n/.test(text);
  const asInFile = (piece: string): string => (endsInCrLf ? piece.replace(/\r?\n/g, "\r\n") : piece);

  const old = asInFile(edit.old);
  const replacement = asInFile(edit.new);
  const pieces = splitBesideSecrets(text, old, mask);

  if (pieces.length === 1) {
    throw new FileError(path, "was not changed: `old` is not in it. Copy it from the file, spaces and all");
  }
  if (pieces.length > 2 && !edit.all) {
    const where = `${pieces.length - 1} times (lines ${linesAt(pieces, old).join(", ")})`;
    throw new FileError(
      path,
      `was not changed: \`old\` is in it ${where}. Give more of its surroundings, or set all`,
    );
  }
  if (text.length + (pieces.length - 1) * (replacement.length - old.length) > 2 * MOST_BYTES) {
    throw new FileError(path, "was not changed: it would have over 64 MiB");
  }
  return { pieces, replacement };
}

/** Nothing matches inside a value, or an edit could guess at it, or break it up so that it shows. */
function splitBesideSecrets(text: string, old: string, mask: Mask): string[] {
  const pieces: string[] = [];
  let carried = "";
  let from = 0;

  for (const { start, end } of [...mask.spansIn(text), { start: text.length, end: text.length }]) {
    const parts = text.slice(from, start).split(old);
    parts[0] = carried + parts[0];
    carried = parts.pop() + text.slice(start, end);

    for (const part of parts) pieces.push(part);
    from = end;
  }
  return [...pieces, carried];
}

function linesAt(pieces: readonly string[], old: string): number[] {
  let line = 1 - lineEndsIn(old);

  return pieces.slice(0, Math.min(pieces.length - 1, MOST_LINES_NAMED)).map((piece) => {
    line += lineEndsIn(old) + lineEndsIn(piece);
    return line;
  });
}
