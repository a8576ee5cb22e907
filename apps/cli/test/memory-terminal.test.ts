import { PassThrough } from "node:stream";
import { confirm } from "@clack/prompts";
import { expect, onTestFinished, test, vi } from "vitest";
import { Meter } from "../src/memory/meter.ts";
import { assumeSize } from "../src/terminal/text.ts";

test("an import's progress is logged once for each step, however long the step takes", () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => {
    vi.useRealTimers();
    logged.mockRestore();
  });

  const meter = new Meter();
  for (const done of [500, 500, 500, 600]) {
    vi.advanceTimersByTime(60_000);
    meter.show({ phase: "checking", done });
  }

  expect(logged.mock.calls.flat()).toEqual(["Checking: 500 records so far", "Checking: 600 records so far"]);
});

test("a question stays on one line in a terminal that reports no size", async () => {
  const input = new PassThrough();
  const output = Object.assign(new PassThrough(), { isTTY: true, columns: 0, rows: 0 });

  assumeSize(output);
  const answer = confirm({ message: "Erase this?", input, output });
  input.write("n");

  expect(await answer).toBe(false);
  expect(String(output.read())).toContain("Erase this?");
});
