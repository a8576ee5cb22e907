import { fork } from "node:child_process";
import { once } from "node:events";
import type { FileHandle } from "node:fs/promises";
import pLimit from "p-limit";
import type { Mask } from "../secrets/mask.ts";
import { FileError } from "../spaces/file-error.ts";
import { type Answer, type Job, OUT_OF_MEMORY, type OutcomeOf, type Question, type Request } from "./job.ts";

export interface Limits {
  /** All that the process holds: heap, buffers and native libraries. */
  readonly mebibytes: number;
  readonly seconds: number;
}

export interface Setting {
  /** The file's path, for errors. */
  readonly path: string;
  readonly source?: FileHandle | undefined;
  readonly folder: string;
  readonly mask: Mask;
  readonly signal: AbortSignal;
  readonly limits?: Limits;
}

/** Always the compiled program, since Node 20 can't run the source. The path is the same from src and from dist. */
const PROGRAM = new URL("../../dist/documents/child/main.js", import.meta.url);

const LIMITS: Limits = { mebibytes: 768, seconds: 180 };
const HEAP_SHARE = 2 / 3;
const KEPT_COMPLAINT = 100_000;
const SHOWN_COMPLAINT = 8000;
const SMALLER = "Split it into smaller files, if it is what it seems to be";
const UNCONVERTED = "Fetch it with save=true, and search the file";

const inTurn = pLimit(2);

/** Does a job in a process of its own. If that process was started, it has ended by the time this settles. */
export function runJob<Given extends Job>(job: Given, setting: Setting): Promise<OutcomeOf<Given>> {
  // A signal of its own, since Node warns of a leak once a task has over ten jobs listening to one.
  const signal = AbortSignal.any([setting.signal]);

  return new Promise((resolve, reject) => {
    const leaveQueue = (): void => reject(signal.reason);
    signal.throwIfAborted();
    signal.addEventListener("abort", leaveQueue, { once: true });

    inTurn(() => {
      signal.removeEventListener("abort", leaveQueue);
      return runChild(job, { ...setting, signal });
    }).then(resolve, reject);
  });
}

async function runChild<Given extends Job>(
  job: Given,
  { path, source, folder, mask, signal, limits = LIMITS }: Setting,
): Promise<OutcomeOf<Given>> {
  signal.throwIfAborted();

  const child = fork(PROGRAM, [String(limits.mebibytes)], {
    cwd: folder,
    env: {},
    execArgv: [`--max-old-space-size=${Math.round(limits.mebibytes * HEAP_SHARE)}`],
    stdio: ["ignore", "ignore", "pipe", source?.fd ?? "ignore", "ipc"],
  });

  const heard: { answer?: Answer<OutcomeOf<Given>>; complaint: string } = { complaint: "" };

  // A send fails only if the child has died, and how it died says more.
  const send = (message: Request | string): boolean => child.send(message, () => {});

  child.on("message", (message: Question | Answer<OutcomeOf<Given>>) => {
    if ("toMask" in message) send(mask.text(message.toMask));
    else heard.answer = message;
  });
  child.stderr?.on("data", (piece) => {
    heard.complaint = (heard.complaint + piece).slice(-KEPT_COMPLAINT);
  });

  const kill = (): boolean => child.kill("SIGKILL");
  const timer = setTimeout(kill, limits.seconds * 1000);
  signal.addEventListener("abort", kill);

  try {
    send({ job, folder });
    await once(child, "close");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", kill);
  }
  signal.throwIfAborted();

  const { answer, complaint } = heard;
  if (answer && "outcome" in answer) return answer.outcome;
  if (answer) throw new FileError(path, answer.refusal);

  const advice = job.action === "page" ? UNCONVERTED : SMALLER;
  if (child.killed) throw new FileError(path, `was given up after ${limits.seconds} seconds. ${advice}`);
  if (complaint.includes(OUT_OF_MEMORY)) {
    throw new FileError(path, `needs more than the ${limits.mebibytes} MiB of memory allowed. ${advice}`);
  }

  const cause = mask.text(complaint).slice(-SHOWN_COMPLAINT);
  throw new Error(`The program for documents crashed on ${JSON.stringify(path)}.`, { cause });
}
