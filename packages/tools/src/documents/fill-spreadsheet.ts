import type { FileHandle } from "node:fs/promises";
import { z } from "zod";
import { checkUnmarked } from "../secrets/unmarked.ts";
import { explained, FileError } from "../spaces/file-error.ts";
import type { Files } from "../spaces/files.ts";
import { defineTool, type Tool, ToolError, withinSpaces } from "../tool.ts";
import type { Content } from "../versions/placing.ts";
import { entry } from "./entry.ts";
import { extensionOf, readerOf } from "./formats.ts";
import type { Filling } from "./job.ts";
import { produce } from "./produce.ts";
import { checkSize } from "./read-document.ts";
import { inScratch } from "./scratch.ts";
import { counted } from "./wording.ts";

export const fillSpreadsheet: Tool = defineTool({
  name: "fill_spreadsheet",
  description: "Set cells in an xlsx, keeping all else.",
  input: z.object({
    path: z.string(),
    cells: z.looseObject({}).pipe(z.record(z.string(), entry)).describe('{"B2":5,"Sheet2!A1":"text"}'),
    to: z.string().optional().describe("Save as a copy"),
  }),
  effect: "repeatable",
  needs: withinSpaces,

  async run({ path, cells, to }, { files, person, secrets, signal }) {
    const count = Object.keys(cells).length;
    if (count === 0) throw new ToolError('Give at least one cell, as in {"B2": 5}.');
    checkFormats(path, to || path);
    await checkUnmarked(to || path, JSON.stringify(cells), secrets);

    const job: Filling = { action: "fill", cells, timezone: person.timezone };
    const mask = await secrets.mask();
    const notes: string[] = [];

    const saved = await inScratch(files, (folder) => {
      async function fill(source: FileHandle): Promise<Content> {
        checkSize({ path, bytes: (await source.stat()).size });

        const product = await produce(job, { path, source, folder, mask, signal });
        notes.push(...product.notes);
        return product.content;
      }

      return to
        ? withTemplate(files, path, fill).then((content) => files.write(to, content))
        : files.update(path, ({ handle }) => fill(handle));
    });
    return { text: [`Set ${counted(count, "cell")} in ${saved}.`, ...notes].join(" ") };
  },
});

function checkFormats(path: string, to: string): void {
  if (readerOf(path) !== "xlsx") throw new FileError(path, "can't be filled: only an .xlsx or .xlsm can");
  if (extensionOf(to) !== extensionOf(path)) {
    throw new FileError(to, `must end in .${extensionOf(path)}, as the file that it is a copy of does`);
  }
}

/** Not through `files.read`, which would let the task write over a template that the model has never seen. */
async function withTemplate<T>(
  files: Files,
  path: string,
  use: (file: FileHandle) => Promise<T>,
): Promise<T> {
  const { space, plain } = await files.locate(path);
  const file = await explained(path, () => space.folder.open(plain));
  try {
    return await use(file);
  } finally {
    await file.close();
  }
}
