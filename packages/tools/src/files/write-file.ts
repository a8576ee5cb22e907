import { z } from "zod";
import { defineTool, type Tool } from "../tool.ts";

export const writeFile: Tool = defineTool({
  name: "write_file",
  description: "Write a text file, replacing all of it if it exists. Folders on the way are created.",
  input: z.object({ path: z.string().min(1), content: z.string() }),
  effect: "repeatable",

  async run({ path, content }, { space }) {
    const written = await space.write(path, content);
    return { text: `Wrote ${Buffer.byteLength(content)} bytes to ${written}.`, wrote: [written] };
  },
});
