import Turndown from "turndown";

/** The part of the DOM that is used here. */
interface Node {
  readonly nodeName: string;
  readonly children: ArrayLike<Node>;
  getAttribute(name: string): string | null;
  querySelector(selector: string): Node | null | undefined;
}

/** Private signs that carry a table's structure from its cells up to the table. */
const CELL_END = "\u001F";
const ROW_END = "\u001E";

const MOST_SPANNED = 100;

/** For reading only, so nothing is escaped: a model must be able to copy a name or an id as it stands. */
export function markdownOf(html: string): string {
  const turndown = new Turndown({
    headingStyle: "atx",
    bulletListMarker: "-",
    codeBlockStyle: "fenced",
    emDelimiter: "*",
    br: "",
    blankReplacement: (_, node) => blankOf(node),
  });
  turndown.escape = (text) => text;

  turndown.remove(["style", "script", "title"]);
  turndown.addRule("image", { filter: "img", replacement: (_, node) => imageOf(node) });
  turndown.addRule("anchor", {
    filter: (node) => isAnchor(node),
    replacement: (text) => text.replace("↑", ""),
  });
  turndown.addRule("cell", { filter: ["td", "th"], replacement: (text) => text + CELL_END });
  turndown.addRule("row", { filter: "tr", replacement: (text) => text + ROW_END });
  turndown.addRule("section", { filter: ["thead", "tbody", "tfoot"], replacement: (text) => text });
  turndown.addRule("table", {
    filter: "table",
    replacement: (text, node) => `\n\n${tableOf(text, node)}\n\n`,
  });

  return turndown
    .turndown(html)
    .replace(/^( *(?:-|\d+\.)) {2,}/gm, "$1 ")
    .replace(/\n{3,}/g, "\n\n");
}

function blankOf(node: Node & { readonly isBlock?: boolean }): string {
  if (node.nodeName === "TR") return ROW_END;
  return node.isBlock ? "\n\n" : "";
}

function imageOf(node: Node): string {
  const description = node.getAttribute("alt");
  return description ? `[Image: ${description}]` : "[Image]";
}

function isAnchor(node: Node): boolean {
  return node.nodeName === "A" && (node.getAttribute("href") ?? "#").startsWith("#");
}

function tableOf(text: string, table: Node): string {
  const rows = text
    .split(ROW_END)
    .slice(0, -1)
    .map((row) =>
      row
        .split(CELL_END)
        .slice(0, -1)
        .map((cell) => cell.trim()),
    );

  // Mail is laid out with tables that hold no data.
  if (table.querySelector("table") || rows.every((row) => row.length < 2)) return rows.flat().join("\n\n");

  const grid = gridOf(rows, rowNodesOf(table));
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, index) => cells[index] ?? "").join(" | ")} |`;

  const [header = [], ...body] = grid;
  return [header, Array(width).fill("---"), ...body].map(line).join("\n");
}

function rowNodesOf(node: Node): Node[] {
  return node.nodeName === "TR" ? [node] : Array.from(node.children).flatMap(rowNodesOf);
}

/** A merged cell leaves empty ones, so that every value stays under its heading. */
function gridOf(rows: readonly string[][], rowNodes: readonly Node[]): string[][] {
  const grid = rows.map((): string[] => []);

  for (const [above, row] of rows.entries()) {
    const placed = grid[above] ?? [];
    let column = 0;

    for (const [index, text] of row.entries()) {
      const span = (name: string): number =>
        Math.min(
          Math.max(Number(rowNodes[above]?.children[index]?.getAttribute(name)) || 1, 1),
          MOST_SPANNED,
        );
      while (placed[column] !== undefined) column += 1;

      for (const covered of grid.slice(above, above + span("rowspan"))) {
        for (let across = 0; across < span("colspan"); across += 1) covered[column + across] = "";
      }
      placed[column] = text.replaceAll("|", "\\|").replace(/\n+/g, "<br>");
    }
  }
  return grid;
}
