import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { estimateTokens } from "@retinue/models";
import { fileTools, parseArguments, Space, ToolError } from "@retinue/tools";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test } from "vitest";

let outside: string;
let folder: string;

beforeEach(async () => {
  outside = await mkdtemp(join(tmpdir(), "retinue-space-"));
  folder = join(outside, "ada");
  await mkdir(folder);
  await writeFile(join(outside, "secret.txt"), "secret");
});

afterEach(() => rm(outside, { recursive: true }));

async function use(name: string, input: object, budget = 1000): Promise<string> {
  const tool = fileTools.find((candidate) => candidate.name === name);
  if (!tool) throw new Error(`There is no ${name}.`);

  const context = { space: new Space(folder), budget, signal: new AbortController().signal };
  return (await tool.run(parseArguments(tool, JSON.stringify(input)), context)).text;
}

test("a written file can be listed and read, in folders made on the way", async () => {
  await use("write_file", { path: "./quotes/März/../März/q.txt", content: "Grüße" });

  expect(await use("list_files", {})).toBe("quotes/\nquotes/März/\nquotes/März/q.txt (7 bytes)");
  expect(await use("read_file", { path: "quotes/März/q.txt", line: null, column: 0 })).toBe("Grüße");
});

test("no path or link leads out of the space, and the error is the same whether or not its target exists", async () => {
  await mkdir(join(outside, "ada-twin"));
  await symlink(join(outside, "secret.txt"), join(folder, "file-link"));
  await symlink(outside, join(folder, "folder-link"));
  await symlink(join(outside, "new.txt"), join(folder, "dangling"));
  const paths = [
    "..",
    "../secret.txt",
    "../none.txt",
    "../ada-twin/x",
    "a/../../secret.txt",
    join(outside, "secret.txt"),
  ];
  const links = [
    "file-link",
    "folder-link/secret.txt",
    "folder-link/new/x.txt",
    "dangling",
    "dangling/x.txt",
  ];

  for (const path of [...paths, ...links]) {
    for (const name of ["read_file", "write_file", "list_files"]) {
      await expect(use(name, { path, content: "changed" })).rejects.toThrow("leads outside your space");
    }
  }
  expect(await readFile(join(outside, "secret.txt"), "utf8")).toBe("secret");
  expect((await readdir(outside)).sort()).toEqual(["ada", "ada-twin", "secret.txt"]);
  expect(await use("list_files", {})).toBe("dangling (link)\nfile-link (link)\nfolder-link (link)");
});

test("a link within the space works, and so does a name that starts with two dots", async () => {
  await writeFile(join(folder, "..notes"), "mine");
  await symlink("..notes", join(folder, "link"));

  expect(await use("read_file", { path: "link" })).toBe("mine");
});

test("what can't be read or written gets an error that names the cause, and not the machine's path", async () => {
  await mkdir(join(folder, "folder"));
  await writeFile(join(folder, "photo.png"), Buffer.from([0x89, 0x50, 0, 0]));
  await symlink("loop", join(folder, "loop"));
  execFileSync("mkfifo", [join(folder, "pipe")]);

  for (const [name, path, cause] of [
    ["read_file", "none.txt", "does not exist"],
    ["read_file", "folder", "is a folder"],
    ["read_file", "photo.png", "is not UTF-8 text"],
    ["read_file", "pipe", "is not an ordinary file"],
    ["read_file", "loop", "in a circle"],
    ["read_file", "a\0b", "NUL"],
    ["write_file", ".", "is a folder"],
    ["write_file", "folder", "is a folder"],
    ["write_file", "photo.png/x", "through a file"],
    ["write_file", "x".repeat(300), "too long"],
  ] as const) {
    const error = await use(name, { path, content: "" }).catch((thrown) => thrown);

    expect(error).toBeInstanceOf(ToolError);
    expect(error.message).toContain(cause);
    expect(error.message).not.toContain(outside);
  }
});

test("a byte-order mark is dropped, and text in another encoding comes with a warning", async () => {
  await writeFile(join(folder, "excel.csv"), "\uFEFFname;sum");
  await writeFile(join(folder, "old.csv"), Buffer.from("Müller;12,5", "latin1"));

  expect(await use("read_file", { path: "excel.csv" })).toBe("name;sum");
  expect(await use("read_file", { path: "old.csv" })).toMatch(/saved as UTF-8\.\]\nM\uFFFDller;12,5$/);
});

test("following each page's pointer gives back the whole file, and no page passes its budget", async () => {
  const lines = fc.array(
    fc.string({ unit: fc.constantFrom("a", "word ", "7,", "茶", "🙂", "\r"), size: "large" }),
    {
      minLength: 2,
    },
  );

  await fc.assert(
    fc.asyncProperty(lines, async (parts) => {
      await writeFile(join(folder, "f.txt"), parts.join("\n"));
      let whole = "";

      for (let place: object | undefined = {}; place; ) {
        const page = await use("read_file", { path: "f.txt", ...place }, 120);
        const [pointer = "", line, column] =
          /\n?\[[^[]*line=(\d+)(?: and column=(\d+))?\.\]$/.exec(page) ?? [];

        expect(estimateTokens(page)).toBeLessThanOrEqual(120);
        whole += page.slice(0, page.length - pointer.length) + (line && !column ? "\n" : "");
        place = line ? { line: Number(line), column: Number(column ?? 1) } : undefined;
      }
      expect(whole).toBe(parts.join("\n"));
    }),
    { seed: 11, numRuns: 5 },
  );
});

test("a long listing stays within its budget, shows the top level first, and can be searched", async () => {
  await mkdir(join(folder, "archive"));
  await writeFile(join(folder, "zebra.txt"), "");
  for (let n = 0; n < 200; n += 1) await writeFile(join(folder, "archive", `Order-${n}.txt`), "");

  const listing = await use("list_files", {}, 200);

  expect(estimateTokens(listing)).toBeLessThanOrEqual(200);
  expect(listing).toMatch(/zebra\.txt.*There are more/s);
  expect(await use("list_files", { search: "order-199" }, 200)).toBe("archive/Order-199.txt (0 bytes)");
});

test("bad arguments get an error that names each of them", async () => {
  await expect(use("write_file", { path: 7 })).rejects.toThrow(/expected string.*at path.*at content/s);
});
