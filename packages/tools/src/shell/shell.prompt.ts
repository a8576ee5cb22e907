import type { Ending } from "./job.ts";
import type { ShellLimits } from "./limits.ts";
import type { ShellKind } from "./shell.ts";

export const SHELL: Readonly<Record<ShellKind, string>> = {
  bubblewrap:
    "Run bash in a sandbox that has your spaces and the machine's programs. " +
    "Each call starts afresh, with an empty /tmp. A slow command goes on as a job.",
  "just-bash":
    "Run a command in a simulated bash that has your spaces and text tools such as grep, sed, awk and jq, " +
    "but no git, node, python or network. Each call starts afresh. A slow command goes on as a job.",
  host:
    "Run a command in the person's own shell, with no sandbox, once they allow it. Paths such as /me don't exist " +
    "there: set folder, and use relative ones. Each call starts afresh. A slow command goes on as a job.",
};

export const SHELL_JOB = "Wait for a shell job to end, or stop it.";

export const ARGUMENTS = {
  folder: "Where to start",
  network: "Asks the person",
  secrets: "Names from vault, to set as variables",
  seconds: (usual: number): string => `Time limit, else ${usual}`,
} as const;

/** For the person. Each completes "This call …". */
export const REASONS = {
  network: "runs a command that can reach the network, and send it anything in the task's spaces",
  host: "runs a command on this machine with no sandbox, so it can read, change or send all that Retinue's account can",
} as const;

export const UNFIT = {
  nul: "The command did not run, because it holds a NUL character.",
  long: "The command did not run, because it is too long. Put it in a file with write_file, and run that.",
} as const;

export const SILENCE = { first: "[No output.]", later: "[No new output.]" } as const;

export function holdsHidden(path: string): string {
  return `${path} is out of the shell's sight, because Retinue's own data lies inside it.`;
}

export function tooManyJobs(ids: readonly string[]): string {
  return `The command did not run, because too many jobs are running: ${ids.join(", ")}. Wait for one or stop it, with shell_job.`;
}

export function noSuchJob(id: string, others: readonly string[]): string {
  return (
    `There is no job ${JSON.stringify(id)} now. A job is forgotten once you are told how it ended, and is stopped ` +
    "when you end your turn, wait for someone or are interrupted. Check what it got done before you run it again." +
    (others.length > 0 ? ` Your jobs: ${others.join(", ")}.` : "")
  );
}

export function stillRunning(id: string): string {
  return (
    `[Still running, as job ${id}. Use shell_job to wait for it or stop it. ` +
    "The last of its output may not show until it prints more or ends. It is stopped if you end your turn or ask a question.]"
  );
}

export function realLocations(spaces: readonly { path: string; location: string }[]): string {
  const each = spaces.map(({ path, location }) => `${path} is ${JSON.stringify(location)}`);
  return `[In this shell, ${each.join(", ")}.]`;
}

/** Undefined for a command that ended well. */
export function howItEnded({ status, cause }: Ending, limits: ShellLimits): string | undefined {
  switch (cause) {
    case undefined:
      return status === 0 ? undefined : `[Exit status ${status}.]`;
    case "asked":
      return "[Stopped.]";
    case "seconds":
      return `[Stopped at its time limit of ${limits.seconds} s. If it needs longer, set seconds, up to ${limits.mostSeconds}.]`;
    case "outputBytes":
      return `[Stopped, because it printed more than ${sizeOf(limits.outputBytes)}. The rest is lost. Have it print less.]`;
    case "processes":
      return `[Stopped, because it had more than ${limits.processes} processes, or too many threads. Run fewer at once.]`;
    case "memoryBytes":
      return `[Stopped, because it took more than ${sizeOf(limits.memoryBytes)} of memory. Work on less at a time.]`;
  }
}

function sizeOf(bytes: number): string {
  return `${Number((bytes / 1024 ** 2).toFixed(2))} MiB`;
}
