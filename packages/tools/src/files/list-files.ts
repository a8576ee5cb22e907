import { estimateTokens } from "@retinue/models";
import { z } from "zod";
import type { SpaceEntry } from "../space.ts";
import { defineTool, type Tool } from "../tool.ts";

/** A listing is for finding one's way, so it stays short even where the window has room for more. */
const MOST_TOKENS = 4000;
const FOOTER_TOKENS = 40;

export const listFiles: Tool = defineTool({
  name: "list_files",
  description: "List the files in the space and its folders, with their sizes.",
  input: z.object({
    path: z.string().optional().describe("A folder to list instead of the whole space"),
    search: z.string().optional().describe("Show only paths that contain this"),
  }),
  effect: "none",

  async run({ path = ".", search = "" }, { space, budget, signal }) {
    const lines: string[] = [];
    let left = Math.min(budget, MOST_TOKENS) - FOOTER_TOKENS;

    // Breadth first, so that one deep folder can't crowd out its neighbours.
    const folders = [path];
    for (const folder of folders) {
      signal.throwIfAborted();
      for (const entry of await space.list(folder)) {
        if (entry.kind === "folder") folders.push(entry.path);
        if (!entry.path.toLowerCase().includes(search.toLowerCase())) continue;

        const line = describe(entry);
        left -= estimateTokens(`${line}\n`);
        if (left < 0) return { text: [...lines.sort(), MORE].join("\n") };
        lines.push(line);
      }
    }
    return { text: lines.sort().join("\n") || "[No files.]" };
  },
});

const MORE = "[There are more. Narrow the list with path or search.]";

function describe({ path, kind, bytes }: SpaceEntry): string {
  if (kind === "folder") return `${path}/`;
  return kind === "link" ? `${path} (link)` : `${path} (${bytes} bytes)`;
}
