import { estimateTokens } from "@retinue/models";
import { z } from "zod";
import { secretName } from "../secrets/vault-tool.ts";
import type { Files } from "../spaces/files.ts";
import { defineTool, type Need, type Tool, type ToolContext, ToolError, withinSpaces } from "../tool.ts";
import type { Job } from "./job.ts";
import { isFirstUse, jobsOf } from "./jobs.ts";
import { DEFAULT_LIMITS, MOST_INTERPRETER_BYTES, type ShellLimits } from "./limits.ts";
import { needOfSecret, SECRET_PERMISSIONS, valuesOf } from "./secrets.ts";
import * as prompt from "./shell.prompt.ts";
import type { Machine, ShellKind } from "./shell.ts";
import { type Request, startJob } from "./starting.ts";

export interface ShellOptions extends Omit<Machine, "limits"> {
  readonly kind: ShellKind;
  readonly limits?: Partial<ShellLimits>;
}

/** `shell` and `shell_job`. Nothing is loaded or started until a command is run. */
export function shellTools({ kind, hidden, environment, limits }: ShellOptions): readonly Tool[] {
  const ofKind = kind === "just-bash" ? { memoryBytes: MOST_INTERPRETER_BYTES } : {};
  return [
    shell(kind, { hidden, environment, limits: { ...DEFAULT_LIMITS, ...ofKind, ...limits } }),
    shellJob,
  ];
}

function shell(kind: ShellKind, machine: Machine): Tool {
  const { limits } = machine;
  const input = z.object({
    command: z.string().min(1),
    folder: z.string().optional().describe(prompt.ARGUMENTS.folder),
    seconds: z.number().min(1).optional().describe(prompt.ARGUMENTS.seconds(limits.seconds)),
    secrets: z.array(secretName).optional().describe(prompt.ARGUMENTS.secrets),
  });
  const network = z.boolean().optional().describe(prompt.ARGUMENTS.network);

  return defineTool<Request>({
    name: "shell",
    description: prompt.SHELL[kind],
    input: kind === "bubblewrap" ? input.extend({ network }) : input,
    effect: "once",
    permissions: ["shell.network", "shell.host", ...SECRET_PERMISSIONS],

    async needs(request, task) {
      // Nobody is asked about a secret that isn't there.
      const names = Object.keys(await valuesOf(request.secrets ?? [], task));
      return [...needsOf(kind, request), ...names.map((name) => needOfSecret(name, request.command))];
    },

    async run(request, context) {
      const notes = kind === "host" && isFirstUse(context) ? [await locationsOf(context.files)] : [];
      const jobs = jobsOf(context);
      const running = [...jobs.values()].filter(({ isOver }) => !isOver).map(({ id }) => id);
      if (running.length >= limits.jobs) throw new ToolError(prompt.tooManyJobs(running));

      const job = await startJob(kind, machine, request, context);
      jobs.set(job.id, job);

      await job.wait(context, limits.foregroundSeconds);
      return { text: await reportOn(job, context, prompt.SILENCE.first, notes) };
    },
  });
}

const shellJob: Tool = defineTool({
  name: "shell_job",
  description: prompt.SHELL_JOB,
  input: z.object({ job: z.string(), stop: z.boolean().optional() }),
  effect: "repeatable",
  needs: withinSpaces,

  async run({ job: id, stop }, context) {
    const jobs = jobsOf(context);
    const job = jobs.get(id);
    if (!job) throw new ToolError(prompt.noSuchJob(id, [...jobs.keys()]));

    if (stop) job.stop();
    await job.wait(context);
    return { text: await reportOn(job, context, prompt.SILENCE.later) };
  },
});

function needsOf(kind: ShellKind, { command, network }: Request): readonly Need[] {
  if (kind === "host")
    return [{ permission: "shell.host", reason: prompt.REASONS.host, command, isPersonal: true }];
  return network ? [{ permission: "shell.network", reason: prompt.REASONS.network, command }] : [];
}

/** What a job has printed since the last report, and how it stands. */
async function reportOn(
  job: Job,
  context: ToolContext,
  silence: string,
  notes: readonly string[] = [],
): Promise<string> {
  const standing = job.isEnding ? await lastWordsOn(job, context) : [prompt.stillRunning(job.id)];
  const closing = [...standing, ...notes];
  const output = await job.transcript.show(context.budget - estimateTokens(`\n${closing.join("\n")}`));

  return [output || silence, ...closing].join("\n");
}

async function lastWordsOn(job: Job, context: ToolContext): Promise<string[]> {
  try {
    const failure = prompt.howItEnded(await job.ending, job.limits);
    context.signal.throwIfAborted();
    return failure ? [failure, ...job.caveats.map((caveat) => `[${caveat}]`)] : [];
  } catch (error) {
    await job.transcript.discard();
    throw error;
  } finally {
    jobsOf(context).delete(job.id);
  }
}

async function locationsOf(files: Files): Promise<string> {
  const found = (await files.spaces()).map(async ({ path, folder }) => {
    const location = await folder.root().catch(() => undefined);
    return location ? [{ path, location }] : [];
  });
  return prompt.realLocations((await Promise.all(found)).flat());
}
