import { z } from "zod";
import { checkUnmarked } from "../secrets/unmarked.ts";
import { FileError } from "../spaces/file-error.ts";
import { defineTool, type Tool, ToolError, withinSpaces } from "../tool.ts";
import { entry } from "./entry.ts";
import { WRITERS, writerOf } from "./formats.ts";
import type { Writing } from "./job.ts";
import { produce } from "./produce.ts";
import { inScratch } from "./scratch.ts";

export const writeDocument: Tool = defineTool({
  name: "write_document",
  description:
    "Write a styled xlsx, docx, pdf or csv from markdown or rows. " +
    'A cell is text, a number or {"formula":"B2*C2"}. Rows may start with a title and end with totals.',
  input: z.object({
    path: z.string(),
    markdown: z.string().optional().describe("\\newpage starts a page or sheet"),
    rows: z.array(z.array(z.unknown().pipe(entry))).optional(),
    formats: z
      .looseObject({})
      .pipe(z.record(z.string(), z.string()))
      .optional()
      .describe('{"C:D":"$#,##0.00"}'),
  }),
  effect: "repeatable",
  needs: withinSpaces,

  async run({ path, markdown, rows, formats }, { files, person, secrets, signal }) {
    const format = writerOf(path);
    if (!format) {
      throw new FileError(path, `must end in one of .${WRITERS.join(", .")}. For plain text, use write_file`);
    }
    if (Boolean(markdown?.trim()) === Boolean(rows?.length)) {
      throw new ToolError(
        "Give either markdown or rows. For a table among text, put a table in the Markdown.",
      );
    }

    // A model often fills in the one that it doesn't mean with something empty.
    const given = rows?.length ? { rows, formats } : { markdown, formats };
    await checkUnmarked(path, JSON.stringify(given), secrets);

    const job: Writing = { action: "write", format, ...given, timezone: person.timezone };
    const unused = formats && format !== "xlsx" ? ["Only an xlsx has formats, so they were not used."] : [];

    return inScratch(files, async (folder) => {
      const { content, notes } = await produce(job, { path, folder, mask: await secrets.mask(), signal });
      return { text: [`Wrote ${await files.write(path, content)}.`, ...notes, ...unused].join(" ") };
    });
  },
});
