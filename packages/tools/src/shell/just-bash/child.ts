// The interpreter's process. It interprets on another thread, so that this one is free to end it.
import { once } from "node:events";
import { writeSync } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { createInterface } from "node:readline";
import { Worker } from "node:worker_threads";
import { NICENESS } from "../limits.ts";
import type { Answer, Assignment } from "./assignment.ts";

const WEIGH_EVERY_MS = 20;

/** Unlike `exit`, this doesn't wait for a thread that is busy. */
function die(): void {
  process.kill(process.pid, "SIGKILL");
}

function finish({ output, status }: Answer): void {
  clearInterval(meter);
  process.stdout.write(output, () => process.exit(status));
}

// The input closes when Retinue dies.
const [line] = await once(createInterface(process.stdin).once("close", die), "line");
const assignment: Assignment = JSON.parse(line);

const meter = setInterval(() => {
  if (process.memoryUsage.rss() <= assignment.limits.memoryBytes) return;

  writeSync(3, "memoryBytes");
  die();
}, WEIGH_EVERY_MS);

setPriority(Math.max(getPriority(), NICENESS));

new Worker(new URL("./interpreter.js", import.meta.url), { workerData: assignment })
  .once("message", finish)
  .once("error", (error: Error) => finish({ output: `bash: ${error.message}\n`, status: 1 }));
