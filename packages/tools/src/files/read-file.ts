import { estimateTokens } from "@retinue/models";
import { z } from "zod";
import { defineTool, type Tool } from "../tool.ts";
import { unreadConventions } from "./conventions.ts";
import { readText } from "./text.ts";

/** Not `int()`, whose bounds would be spelled out to the model. */
const count = z.number().multipleOf(1).min(0).optional();

export const readFile: Tool = defineTool({
  name: "read_file",
  description:
    "Read a text file. One call returns all of it, unless it is very long: then the result says how to read on.",
  input: z.object({
    path: z.string().min(1),
    line: count.describe("The line to start at"),
    lines: count.describe("How many"),
    column: count,
    encoding: z.string().optional(),
  }),
  effect: "none",

  async run({ path, ...range }, { files, budget, signal }) {
    const reminder = await unreadConventions(files, path);
    const left = budget - estimateTokens(reminder);

    return {
      text: reminder + (await files.read(path, (file) => readText(file, range, { budget: left, signal }))),
    };
  },
});
