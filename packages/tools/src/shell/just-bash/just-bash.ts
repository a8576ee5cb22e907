import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { outputOf, pipeOf, statusOf } from "../processes.ts";
import type { Launch, Machine, Running } from "../shell.ts";
import type { Assignment } from "./assignment.ts";

/** By way of the package's root, so that it is the compiled file whether or not this one is. */
const CHILD = fileURLToPath(new URL("../../../dist/shell/just-bash/child.js", import.meta.url));

/** An interpreter in a process of its own, which can be killed, and can't hold up this one or read its keys. */
export async function startInJustBash(launch: Launch, { limits }: Machine): Promise<Running> {
  const child = spawn(process.execPath, [CHILD], {
    env: { TZ: launch.person.timezone },
    stdio: ["pipe", "pipe", "ignore", "pipe"],
  });
  await once(child, "spawn");

  const assignment: Assignment = { launch, limits };
  pipeOf(child, 0).write(`${JSON.stringify(assignment)}\n`);

  const verdict = text(pipeOf(child, 3)).catch(() => "");
  const exit = statusOf(child).then(async (status) => ({
    status,
    limit: (await verdict) === "memoryBytes" ? ("memoryBytes" as const) : undefined,
  }));

  return { output: outputOf(child), exit, kill: () => child.kill("SIGKILL") };
}
