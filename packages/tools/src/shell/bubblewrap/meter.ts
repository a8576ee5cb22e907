import { readdir, readFile } from "node:fs/promises";
import { setTimeout as delay } from "node:timers/promises";
import type { Limit, ShellLimits } from "../limits.ts";

const EVERY_MS = 100;

/** Counting processes is one call, but weighing them is one for each. */
const WEIGH_EVERY = 5;

/** The kernel counts threads as processes, and a program such as Node has about ten. */
export const THREADS_PER_PROCESS = 8;

/**
 * Resolves to the first limit that a sandbox passes, or to undefined once it has `ended`. The kernel's own limit on
 * processes doesn't bind root, and its limits on memory bind each process alone, so both are measured from outside.
 */
export async function limitPassed(
  firstProcess: number,
  limits: ShellLimits,
  ended: AbortSignal,
): Promise<Limit | undefined> {
  const proc = `/proc/${firstProcess}/root/proc`;

  for (let round = 1; ; round += 1) {
    await delay(EVERY_MS, undefined, { ref: false });
    if (ended.aborted) return undefined;

    // A process that is ending can fail these reads in several ways.
    const ids = (await readdir(proc).catch(() => [])).filter((name) => /^\d+$/.test(name));
    if (ids.length > limits.processes) return "processes";
    if (round % WEIGH_EVERY !== 0) continue;

    let bytes = 0;
    let threads = 0;
    for (const id of ids) {
      const status = await readFile(`${proc}/${id}/status`, "utf8").catch(() => "");
      bytes += 1024 * (field(status, "RssAnon") + field(status, "RssShmem") + field(status, "VmSwap"));
      threads += field(status, "Threads");
    }

    if (bytes > limits.memoryBytes) return "memoryBytes";
    if (threads > limits.processes * THREADS_PER_PROCESS) return "processes";
  }
}

function field(status: string, name: string): number {
  return Number(status.match(new RegExp(`^${name}:\\s*(\\d+)`, "m"))?.[1] ?? 0);
}
