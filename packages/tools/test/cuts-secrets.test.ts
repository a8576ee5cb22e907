import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { documentTools, fileTools, webTools } from "@retinue/tools/internal";
import { expect, test } from "vitest";
import { textCell, workbookOf } from "./documents.fixtures.ts";
import { mcpBench } from "./mcp-bench.ts";
import { SITE, serving, startSite } from "./web-site.ts";
import { workbench } from "./workbench.ts";

const KEY = "quince and medlar 7041 jelly";
const MARK = "[secret:KEY]";

/** A text in which a cut after `characters` falls inside the value, and the same text masked. */
function cutAt(characters: number): [given: string, shown: string] {
  const before = "x".repeat(characters - 20);
  return [before + KEY, before + MARK];
}

async function reading(name: string, content: string | Buffer) {
  const bench = await workbench();
  const worker = bench.worker([...fileTools, ...documentTools]);

  worker.secrets.set("KEY", KEY);
  await writeFile(join(bench.folder, name), content);
  return (tool: string, more = {}) => worker.use(tool, { path: name, ...more }, 100_000);
}

test("a CSV's title, column names and header are masked before they are cut", async () => {
  const [title, column] = [cutAt(200), cutAt(60)];
  const header = cutAt(20_000 - `${column[0]},`.length);
  const use = await reading(
    "a.csv",
    `${title[0]}\n\n${column[0]},${header[0]}\n01/02/2026,1\n03/04/2026,2\n`,
  );
  const text = await use("read_file", { line: 2 });

  expect.soft(text).toContain(`it says "${title[1]}"`);
  expect.soft(text).toContain(`"${column[1]}" (01/02/2026)`);
  expect.soft(text.split("\n")[1]?.slice(-40)).toBe(header[1].slice(-40));
});

test("so are a workbook's results, and its sheets' names are left whole for the log's mask", async () => {
  const [given, shown] = cutAt(60);
  const row = `<row r="1">${textCell("A1", given)}</row>`;
  const fill = async (sheet: string, cells: object) => {
    const use = await reading(
      "a.xlsx",
      await workbookOf({ sheets: { [sheet]: `<sheetData>${row}</sheetData>` } }),
    );
    return use("fill_spreadsheet", { cells, to: "b.xlsx" });
  };

  await expect.soft(fill(given, { "Other!A1": 1 })).rejects.toThrow(`It has "${given}"`);
  expect(await fill("Keys", { B1: { formula: "A1" } })).toContain(`B1 = "${shown}"`);
});

test("so is the name of an attachment, whose end is kept", async () => {
  const end = `${"x".repeat(35)}.txt`;
  const part = `--b\nContent-Disposition: attachment; filename="${KEY}${end}"\n\nHello\n`;
  const use = await reading(
    "a.eml",
    `Subject: Keys\nContent-Type: multipart/mixed; boundary=b\n\n${part}--b--\n`,
  );

  expect(await use("read_file")).toContain(`/1-_secret_KEY_${end} `);
});

test("so are a page's title and the results of a search", async () => {
  const [title, snippet] = [cutAt(200), cutAt(400)];
  const results = [{ url: "https://a.test/", title: title[0], content: snippet[0] }];
  const site = await startSite({
    "/": serving("text/html", `<title>${title[0]}</title><p>Hello`),
    "/search": serving("application/json", JSON.stringify({ results })),
  });
  const search = { provider: "searxng", url: site.url("/") } as const;
  const tools = webTools({ privateHosts: [`${SITE}:${site.port}`], resolver: site.resolver, search });
  const worker = (await workbench()).worker(tools);
  worker.secrets.set("KEY", KEY);

  expect.soft(await worker.use("web_fetch", { url: site.url("/") })).toContain(`Title: ${title[1]}\n`);
  expect(await worker.use("web_search", { query: "tea" })).toBe(
    `1. ${title[1]}\nhttps://a.test/\n${snippet[1]}`,
  );
});

/** An MCP server that gives each method the answer that its argument holds for it. */
const ANSWERING = `readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...JSON.parse(process.argv[1])[method] }));
});`;

test("so are an MCP server's instructions, descriptions and errors, though it wasn't given the secret", async () => {
  const [instructions, brief, full, cause] = [cutAt(1200), cutAt(80), cutAt(2000), cutAt(600)];
  const about = {
    protocolVersion: "2025-06-18",
    capabilities: { tools: {} },
    serverInfo: { name: "a", version: "1" },
  };
  const tool = (name: string, description: string) => ({
    name,
    description,
    inputSchema: { type: "object" },
  });
  const answers = {
    initialize: { result: { ...about, instructions: instructions[0] } },
    "tools/list": { result: { tools: [tool("brief", brief[0]), tool("full", full[0])] } },
    "tools/call": { error: { code: -32603, message: cause[0] } },
  };
  const shop = { command: process.execPath, args: ["-e", ANSWERING, JSON.stringify(answers)] };
  const ada = (await mcpBench({ shop })).workerOf("Ada");
  ada.secrets.set("KEY", KEY);

  const listed = await ada.use("find_tools", {}, 3000);
  expect.soft(listed).toContain(`"${instructions[1]}"`);
  expect.soft(listed).toContain(`shop__brief: ${brief[1]}\n`);
  expect.soft(await ada.use("find_tools", { query: "full" })).toContain(`shop__full: ${full[1]}\n`);
  expect.soft(await ada.use("find_tools", { query: "medlar" })).not.toContain("shop__");
  await expect(ada.run("shop__brief")).rejects.toThrow(cause[1]);
});
