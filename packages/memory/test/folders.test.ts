import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";

/** As in docs/architecture.md, but lowest first. A folder may import its own layer and earlier ones. */
const layers = [
  ["records", "search"],
  ["meaning"],
  ["notes"],
  ["phenomenon"],
  ["recall"],
  ["erasure"],
  ["writing"],
  ["sleep"],
  ["inspecting"],
  ["transfer"],
];

const source = join(import.meta.dirname, "..", "src");

const layerOf = (path: string) => layers.findIndex((layer) => layer.includes(path.split("/")[0] ?? ""));

function importsOf(file: string): string[] {
  const found = readFileSync(join(source, file), "utf8").matchAll(/ from "(\.[^"]+)"/g);

  return Array.from(found, ([, specifier = ""]) => posix.join(file, "..", specifier));
}

test("memory's folders import in one direction", () => {
  const files = readdirSync(source, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.includes("/") && path.endsWith(".ts"));
  const imports = files.flatMap((file) => importsOf(file).map((target) => ({ file, target })));

  expect(imports).toContainEqual({ file: "sleep/commit.ts", target: "records/write-edges.ts" });
  expect(files.filter((file) => layerOf(file) < 0)).toEqual([]);
  expect(imports.filter(({ file, target }) => layerOf(target) > layerOf(file))).toEqual([]);
});
