import { addAbortListener } from "node:events";
import { troubleIn } from "@retinue/store/internal";
import { ToolError } from "@retinue/tools/internal";
import { excerpt } from "../excerpt.ts";
import { watchedCall } from "../observing/calls.ts";
import { audit, type Decision } from "../permissions/audit.ts";
import type { Lease, Writer } from "../session/lease.ts";
import type { CallResult } from "../session/log.ts";
import { maskedError } from "../session/masking.ts";
import type { Obstacle } from "../session/outages.ts";
import type { Caps } from "../window/caps.ts";
import { timesFailed } from "../window/turn.ts";
import type { OpenCall } from "../window/window.ts";
import { type Action, type Commit, failed } from "./action.ts";
import { AFTER_BARRED, noSuchTool, OUTCOME_UNKNOWN, REPEATED_FAILURE } from "./corrections.prompt.ts";
import type { Role, Ruling } from "./role.ts";
import { vaultObstacle } from "./vault.ts";

/** One step's calls, and what they are run with. */
interface Round {
  readonly lease: Lease;
  readonly role: Role;
  readonly caps: Caps;
  /** The tokens that each result may take. */
  readonly budget: number;
}

interface Cleared extends OpenCall {
  readonly decision: Decision;
}

const LEAST_RESULT_TOKENS = 100;

/** How long an aborted call has to wind up before the runner goes on without it. */
const GRACE_MS = 5000;

/**
 * Gives each open call its one result, in order. Neighbours with no effect run together and commit together.
 * Resolves to "waiting" if it has come to a call that waits for the person. With a vault that won't open, neither a
 * call nor what follows the calls may begin, and it resolves to that obstacle.
 */
export async function runCalls(
  lease: Lease,
  role: Role,
  caps: Caps,
): Promise<"waiting" | Obstacle | undefined> {
  const budget = Math.max(Math.floor(caps.results / lease.window.callsInStep), LEAST_RESULT_TOKENS);
  const round = { lease, role, caps, budget };

  for (;;) {
    const obstacle = await vaultObstacle(lease, role);
    const [first, ...rest] = lease.window.openCalls;
    if (obstacle || !first) return obstacle;

    if (first.started && effectOf(first, role) !== "repeatable") {
      await lease.begin((writer) => end(round, writer, first, failed(OUTCOME_UNKNOWN)));
      continue;
    }

    const ruling = await rulingOn(first, role);
    if (ruling.kind === "undecided") {
      if (await ruling.wait()) return "waiting";
    } else if (ruling.kind === "unfit") {
      const commit = await failure(lease, ruling.error);
      await lease.begin((writer) => conclude(round, writer, { ...first, ...ruling }, commit));
    } else if (ruling.kind === "barred") {
      await bar(round, first, ruling);
    } else if (effectOf(first, role) === "none") {
      await runTogether(round, [{ ...first, ...ruling }, ...(await clearedWithoutEffect(rest, role))]);
    } else {
      await runAlone(round, { ...first, ...ruling });
    }
  }
}

/** As many of the first calls as may run at once. */
async function clearedWithoutEffect(calls: readonly OpenCall[], role: Role): Promise<Cleared[]> {
  const cleared: Cleared[] = [];

  for (const open of calls) {
    const ruling = effectOf(open, role) === "none" ? await rulingOn(open, role) : undefined;
    if (ruling?.kind !== "cleared") break;
    cleared.push({ ...open, ...ruling });
  }
  return cleared;
}

/** The calls after it may count on it, as deleting originals counts on their upload, so they don't run either. */
function bar(
  round: Round,
  open: OpenCall,
  { decision, text }: Extract<Ruling, { kind: "barred" }>,
): Promise<void> {
  return round.lease.begin(async (writer) => {
    await audit(round.lease, writer, open, { decision });
    end(round, writer, open, failed(text));

    for (const later of round.lease.window.openCalls.filter(({ index }) => index > open.index)) {
      await audit(round.lease, writer, later, { decision: "withdrawn" });
      writer.append({ type: "call-ended", call: later.index, result: failed(AFTER_BARRED) });
    }
  });
}

async function runTogether(round: Round, calls: readonly Cleared[]): Promise<void> {
  const ran = await Promise.all(calls.map(async (open) => ({ open, commit: await run(round, open) })));

  // Nothing has happened yet outside the database, so an interruption can still prevent all of it.
  await round.lease.begin(async (writer) => {
    for (const { open, commit } of ran) await conclude(round, writer, open, commit);
  });
}

async function runAlone(round: Round, open: Cleared): Promise<void> {
  const { lease } = round;

  lease.throwIfWindingDown();
  await lease.begin(async (writer) => {
    await audit(lease, writer, open, { decision: open.decision, outcome: "unknown" });
    writer.append({ type: "call-started", call: open.index });
  });

  const commit = await run(round, open);
  await lease.write((writer) => conclude(round, writer, open, commit));
}

async function run({ lease, role, caps, budget }: Round, open: OpenCall): Promise<Commit> {
  const action = actionFor(open, role);
  const known = role.actions.map(({ spec }) => spec.name);
  if (!action) return () => failed(noSuchTool(open.call.name, known));

  return watchedCall(lease, action, async () => {
    try {
      return await withinGrace(action.run(open.call.arguments, budget, caps), lease.signal);
    } catch (error) {
      return failure(lease, error);
    }
  });
}

async function failure({ signal, conversation }: Lease, error: unknown): Promise<Commit> {
  signal.throwIfAborted();

  // The call may have had its effect, and a model that is told of an error would make it again.
  if (troubleIn(error)) throw error;
  if (!(error instanceof ToolError)) conversation.parts.onError(error);

  // Before it is cut to size, which could leave part of a value.
  const text = `Error: ${await maskedError(conversation, error)}`;
  return () => failed(text);
}

async function conclude(round: Round, writer: Writer, open: Cleared, commit: Commit): Promise<void> {
  const result = await resultOf(commit, writer);
  const outcome = result.outcome === "failed" ? "failed" : "succeeded";

  await audit(round.lease, writer, open, { decision: open.decision, outcome });
  end(round, writer, open, result);
  writer.progressed();
}

async function resultOf(commit: Commit, writer: Writer): Promise<CallResult> {
  try {
    return await commit(writer);
  } catch (error) {
    if (error instanceof ToolError) return failed(`Error: ${error.message}`);
    throw error;
  }
}

function end({ lease, budget }: Round, writer: Writer, { index, call }: OpenCall, result: CallResult): void {
  const isRepeat = result.outcome === "failed" && timesFailed(lease.window.turn, call) > 0;
  const text = excerpt(result.text, budget) + (isRepeat ? `\n${REPEATED_FAILURE}` : "");

  writer.append({ type: "call-ended", call: index, result: { ...result, text } });
}

async function rulingOn(open: OpenCall, role: Role): Promise<Ruling> {
  const action = actionFor(open, role);
  return (action && (await role.ruleOn?.(action, open))) ?? { kind: "cleared", decision: "allowed" };
}

function effectOf(open: OpenCall, role: Role): Action["effect"] {
  return actionFor(open, role)?.effect ?? "none";
}

/** The role's actions as they are now decide, whatever the window's frozen tool list offered. */
function actionFor({ call }: OpenCall, role: Role): Action | undefined {
  return role.actions.find((action) => action.spec.name === call.name);
}

async function withinGrace<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  let listening: Disposable | undefined;
  const overdue = new Promise<never>((_, reject) => {
    listening = addAbortListener(signal, () => {
      timer = setTimeout(reject, GRACE_MS, signal.reason);
    });
  });

  try {
    return await Promise.race([work, overdue]);
  } finally {
    listening?.[Symbol.dispose]();
    clearTimeout(timer);
  }
}
