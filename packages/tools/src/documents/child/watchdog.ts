// A thread of its own, so that it runs while a library keeps the main one busy. V8's limit covers only the heap.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";
import { OUT_OF_MEMORY } from "../job.ts";

const EVERY_MS = 10;
const STANDARD_ERROR = 2;

const { mebibytes, parent }: { mebibytes: number; parent: number } = workerData;

setInterval(() => {
  // The runtime keeps the time limit, so nothing else would end a child that has outlived it.
  if (process.ppid !== parent) process.kill(process.pid, "SIGKILL");

  if (process.memoryUsage.rss() > mebibytes * 1024 * 1024) {
    writeSync(STANDARD_ERROR, OUT_OF_MEMORY);
    process.kill(process.pid, "SIGKILL");
  }
}, EVERY_MS);
