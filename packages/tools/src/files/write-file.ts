import { z } from "zod";
import { defineTool, type Tool, withinSpaces } from "../tool.ts";

export const writeFile: Tool = defineTool({
  name: "write_file",
  description: "Write a text file whole. Folders on the way are created.",
  input: z.object({ path: z.string().min(1), content: z.string() }),
  effect: "repeatable",
  needs: withinSpaces,

  async run({ path, content }, { files }) {
    return { text: `Wrote ${Buffer.byteLength(content)} bytes to ${await files.write(path, content)}.` };
  },
});
