import { z } from "zod";
import type { Found } from "../spaces/walk.ts";
import { defineTool, type Tool } from "../tool.ts";
import { find, gather } from "./finding.ts";

/** A listing is for finding one's way, so it stays short even where the window has room for more. */
const MOST_TOKENS = 4000;

const MORE = "[There are more. Narrow the list with path or glob.]";

export const listFiles: Tool = defineTool({
  name: "list_files",
  description: "List the files in all your spaces, or in one folder and below it.",
  input: z.object({
    path: z.string().optional(),
    glob: z.string().optional().describe("Such as *.xlsx, src/**/*.ts, or part of a name"),
  }),
  effect: "none",

  async run(scope, context) {
    const { lines, isAll } = await gather(
      described(find(scope, context)),
      Math.min(context.budget, MOST_TOKENS),
    );
    const ownFirst = lines.sort(
      (a, b) => Number(a.startsWith("/")) - Number(b.startsWith("/")) || (a < b ? -1 : 1),
    );

    return { text: [...ownFirst, ...(isAll ? [] : [MORE])].join("\n") || "[No files.]" };
  },
});

async function* described(entries: AsyncIterable<Found>): AsyncGenerator<string> {
  for await (const { space, path, stats } of entries) {
    const shown = space.pathTo(path);

    if (stats.isDirectory()) yield `${shown}/`;
    else yield stats.isSymbolicLink() ? `${shown} (link)` : `${shown} (${stats.size} bytes)`;
  }
}
