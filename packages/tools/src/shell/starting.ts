import { stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { explained, FileError } from "../spaces/file-error.ts";
import type { Files } from "../spaces/files.ts";
import { type ToolContext, ToolError } from "../tool.ts";
import { startInBubblewrap } from "./bubblewrap/bubblewrap.ts";
import { inSight } from "./hiding.ts";
import { startOnHost } from "./host.ts";
import { Job } from "./job.ts";
import { startInJustBash } from "./just-bash/just-bash.ts";
import { valuesOf } from "./secrets.ts";
import { holdsHidden, UNFIT } from "./shell.prompt.ts";
import type { Launch, Machine, Shell, ShellKind } from "./shell.ts";

export interface Request {
  readonly command: string;
  readonly folder?: string | undefined;
  readonly network?: boolean | undefined;
  readonly secrets?: readonly string[] | undefined;
  readonly seconds?: number | undefined;
}

const SHELLS: Readonly<Record<ShellKind, Shell>> = {
  bubblewrap: startInBubblewrap,
  "just-bash": startInJustBash,
  host: startOnHost,
};

/** Linux takes 128 KiB in one argument. */
const MOST_COMMAND_BYTES = 120_000;

/** Starts a command under a guard, which the job then ends. */
export async function startJob(
  kind: ShellKind,
  machine: Machine,
  request: Request,
  context: ToolContext,
): Promise<Job> {
  const { command, folder: asked = ".", network = false, seconds = machine.limits.seconds } = request;
  if (command.includes("\0")) throw new ToolError(UNFIT.nul);
  if (Buffer.byteLength(command) > MOST_COMMAND_BYTES) throw new ToolError(UNFIT.long);

  const { files, person, signal } = context;
  const { space, ...folder } = await folderAt(files, asked);
  const limits = { ...machine.limits, seconds: Math.min(seconds, machine.limits.mostSeconds) };
  const secrets = await valuesOf(request.secrets ?? [], context);
  const mask = await context.secrets.mask();
  const guard = await files.guard(command, signal);

  try {
    const { mounts, caveats } = await inSight(guard.mounts, kind === "host" ? [] : machine.hidden);
    if (!mounts.some(({ path }) => path === space)) throw new ToolError(holdsHidden(space));

    signal.throwIfAborted();
    const running = await SHELLS[kind]({ command, folder, mounts, network, secrets, person }, machine);
    return new Job({ running, mask, guard, limits, caveats }, context);
  } catch (error) {
    await guard.end();
    throw error;
  }
}

async function folderAt(files: Files, path: string): Promise<Launch["folder"] & { space: string }> {
  const { space, plain } = await files.locate(path);

  return explained(path, async () => {
    const location = join(await space.folder.root(), plain);
    if (!(await stat(location)).isDirectory()) throw new FileError(path, "is a file, not a folder");
    return { space: space.path, path: posix.join(space.path, plain), location };
  });
}
