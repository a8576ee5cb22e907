import { execFile } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import { promisify } from "node:util";
import { embeddedStorage } from "@retinue/testkit";
import { row } from "./load/figures.ts";
import { cpuMs, residentMegabytes } from "./load/gauges.ts";
import { RETINUE } from "./load/program.ts";
import { seed } from "./load/seed/seed.ts";
import { Site } from "./load/site.ts";
import type { Report } from "./report.ts";
import { median } from "./statistics.ts";

const HELPS = 15;
const STARTS = 5;

/** Long enough for V8 to finish compiling the database in the background, and for its first upkeep to pass. */
const SETTLING_SECONDS = 70;

/** Tools such as `top` show a tenth of a percent as the least that is not nothing. */
const MOST_IDLE_PERCENT = 0.1;

/** What Retinue costs before it has done anything: to answer `--help`, to start, and to wait. */
export async function start(idleSeconds: number): Promise<Report> {
  const bareMs = await medianMs(HELPS, () => node("--eval", "0"));
  const helpMs = await medianMs(HELPS, () => node(RETINUE, "--help"));

  return Site.lend(await embeddedStorage(), async (site) => {
    await seed(site, { people: 12, days: 2, day: { facts: 5, remarks: 10, jobs: 4, steps: 6 } });

    const startMs = await medianMs(
      STARTS,
      () => site.start("start"),
      () => site.endAll("SIGTERM"),
    );
    const { pid } = await site.start("start");
    const percent = await idlePercent(pid, idleSeconds);

    return {
      title: "Starting and waiting, on the embedded store",
      columns: ["Figure", "Value"],
      rows: [
        row("Node.js alone (ms)", bareMs),
        row("retinue --help (ms)", helpMs),
        row("retinue start, until it listens (ms)", startMs),
        row("Idle CPU (% of a core)", percent, 2),
        row("Idle memory (MB)", residentMegabytes(pid)),
      ],
      targets: [
        { target: "--help takes under 200 ms", met: helpMs < 200 },
        { target: "a warm start takes under 3 s", met: startMs < 3000 },
        { target: `idle, it takes under ${MOST_IDLE_PERCENT}% of a core`, met: percent < MOST_IDLE_PERCENT },
      ],
    };
  });
}

async function medianMs(
  times: number,
  work: () => Promise<unknown>,
  afterEach?: () => Promise<void>,
): Promise<number> {
  const taken: number[] = [];

  while (taken.length < times) {
    const before = performance.now();
    await work();
    taken.push(performance.now() - before);
    await afterEach?.();
  }
  return median(taken);
}

async function idlePercent(pid: number, seconds: number): Promise<number> {
  await delay(SETTLING_SECONDS * 1000);

  const before = cpuMs(pid);
  await delay(seconds * 1000);
  return (100 * (cpuMs(pid) - before)) / (seconds * 1000);
}

function node(...args: string[]): Promise<unknown> {
  return promisify(execFile)(process.execPath, args, { env: {} });
}
