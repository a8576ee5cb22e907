import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";

export interface Script {
  pid: number;

  /** What it has printed so far. */
  lines: string[];
  exited: Promise<unknown>;
  signal(name: NodeJS.Signals): void;
  kill(): Promise<void>;
}

/**
 * Runs JavaScript in a process that a test can pause and kill, with `input` in scope.
 * It imports the compiled packages, which `npm test` brings up to date.
 */
export function runScript(source: string, input: unknown): Script {
  const program = `const input = JSON.parse(process.argv[1]);\n${source}`;
  const child = spawn(process.execPath, ["--input-type=module", "--eval", program, JSON.stringify(input)], {
    cwd: import.meta.dirname,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "close").then(([code]) => code);

  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));

  async function kill(): Promise<void> {
    child.kill("SIGKILL");
    await exited;
  }
  onTestFinished(kill);

  return { pid: Number(child.pid), lines, exited, signal: (name) => child.kill(name), kill };
}
