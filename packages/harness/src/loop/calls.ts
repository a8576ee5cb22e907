import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { ToolError } from "@retinue/tools";
import { messageOf } from "../errors.ts";
import { excerpt } from "../excerpt.ts";
import type { Lease, Writer } from "../session/lease.ts";
import type { CallResult } from "../session/log.ts";
import type { Caps } from "../window/caps.ts";
import { timesFailed } from "../window/turn.ts";
import type { OpenCall } from "../window/window.ts";
import { type Action, type Commit, failed } from "./action.ts";
import { noSuchTool, OUTCOME_UNKNOWN, REPEATED_FAILURE } from "./corrections.prompt.ts";
import type { Role } from "./role.ts";

const LEAST_RESULT_TOKENS = 100;

/** How long an aborted call has to wind up before the runner goes on without it. */
const GRACE_MS = 5000;

/** Gives each open call its one result, in order. Neighbours with no effect run together and commit together. */
export async function runCalls(lease: Lease, role: Role, caps: Caps): Promise<void> {
  const budget = Math.max(Math.floor(caps.results / lease.window.callsInStep), LEAST_RESULT_TOKENS);
  const effectOf = (open: OpenCall): Action["effect"] => actionFor(open, role)?.effect ?? "none";

  for (;;) {
    const { openCalls } = lease.window;
    const [first] = openCalls;
    if (!first) return;

    if (first.started && effectOf(first) !== "repeatable") {
      await lease.begin((writer) => end(lease, writer, first, failed(OUTCOME_UNKNOWN), budget));
    } else if (effectOf(first) === "none") {
      const next = openCalls.findIndex((open) => effectOf(open) !== "none");
      await runTogether(lease, role, openCalls.slice(0, next < 0 ? undefined : next), budget);
    } else {
      await runAlone(lease, role, first, budget);
    }
  }
}

async function runTogether(
  lease: Lease,
  role: Role,
  calls: readonly OpenCall[],
  budget: number,
): Promise<void> {
  const ran = await Promise.all(
    calls.map(async (open) => ({ open, commit: await run(lease, role, open, budget) })),
  );

  // Nothing has happened yet outside the database, so an interruption can still prevent all of it.
  await lease.begin(async (writer) => {
    for (const { open, commit } of ran) end(lease, writer, open, await resultOf(commit, writer), budget);
    writer.progressed();
  });
}

async function runAlone(lease: Lease, role: Role, open: OpenCall, budget: number): Promise<void> {
  await lease.begin((writer) => writer.append({ type: "call-started", call: open.index }));
  const commit = await run(lease, role, open, budget);

  await lease.write(async (writer) => {
    end(lease, writer, open, await resultOf(commit, writer), budget);
    writer.progressed();
  });
}

async function run(lease: Lease, role: Role, open: OpenCall, budget: number): Promise<Commit> {
  const action = actionFor(open, role);
  const known = role.actions.map(({ spec }) => spec.name);
  if (!action) return () => failed(noSuchTool(open.call.name, known));

  try {
    return await withinGrace(action.run(open.call.arguments, budget), lease.signal);
  } catch (error) {
    lease.signal.throwIfAborted();
    if (!(error instanceof ToolError)) lease.conversation.parts.onError(error);
    return () => failed(`Error: ${messageOf(error)}`);
  }
}

async function resultOf(commit: Commit, writer: Writer): Promise<CallResult> {
  try {
    return await commit(writer);
  } catch (error) {
    if (error instanceof ToolError) return failed(`Error: ${error.message}`);
    throw error;
  }
}

function end(
  lease: Lease,
  writer: Writer,
  { index, call }: OpenCall,
  result: CallResult,
  budget: number,
): void {
  const isRepeat = result.outcome === "failed" && timesFailed(lease.window.turn, call) > 0;
  const text = excerpt(result.text, budget) + (isRepeat ? `\n${REPEATED_FAILURE}` : "");

  writer.append({ type: "call-ended", call: index, result: { ...result, text } });
}

/** The role's actions as they are now decide, whatever the window's frozen tool list offered. */
function actionFor({ call }: OpenCall, role: Role): Action | undefined {
  return role.actions.find((action) => action.spec.name === call.name);
}

async function withinGrace<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const finished = new AbortController();
  const overdue = async (): Promise<never> => {
    if (!signal.aborted) await once(signal, "abort", { signal: finished.signal });
    await delay(GRACE_MS, undefined, { signal: finished.signal });
    throw signal.reason;
  };

  try {
    return await Promise.race([work, overdue()]);
  } finally {
    finished.abort();
  }
}
