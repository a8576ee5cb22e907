import type { Database } from "@retinue/store";
import type { Approval, Need } from "@retinue/tools/internal";
import { and, type Column, eq, isNotNull, type SQL, sql } from "drizzle-orm";
import { isAmong } from "../among.ts";
import type { Change } from "../conversation/change.ts";
import { tell } from "../conversation/messages.ts";
import { HarnessError } from "../errors.ts";
import { newGrantId } from "../ids.ts";
import { tasks } from "../schema.ts";
import { makeDue, notifyMain } from "../session/inbox.ts";
import type { Lease, Writer } from "../session/lease.ts";
import { maskedWords } from "../session/masking.ts";
import { move } from "../tasks/states.ts";
import { nameOf } from "../tasks/task.ts";
import type { OpenCall } from "../window/window.ts";
import { audit, type CallRow, findEntry, fingerprintIn, withoutCommands } from "./audit.ts";
import { awaitsApproval } from "./permissions.prompt.ts";
import { startsWithPrefix } from "./policy.ts";
import { calls, grants } from "./schema.ts";

// An approval is a call in the audit trail that the person was asked about. No model has a way to answer one.

export interface Answer {
  readonly decision: "once" | "always" | "deny";
  /** With "always", the first words of the commands to allow. Without it, only this very command is. */
  readonly prefix?: string | undefined;
  /** With "deny", what to tell the worker. */
  readonly reason?: string | undefined;
}

export const wasAsked: SQL = isNotNull(calls.needs);

const isPending = eq(calls.decision, "pending");

export async function requestApproval(
  lease: Lease,
  writer: Writer,
  open: OpenCall,
  needs: readonly Need[],
): Promise<void> {
  const { id, tool } = await audit(lease, writer, open, { decision: "pending", needs });
  const reason = `Its call to ${tool} ${needs.map((need) => need.reason).join(", and ")}.`;

  const task = await move(writer, lease.sessionId, {
    state: "waiting",
    waitingFor: "approval",
    approval: id,
    reason,
  });
  if (!task) throw new Error(`Task ${lease.sessionId} has vanished.`);

  const whose =
    lease.conversation.person.kind === "member" ? "your approval" : "the approval of its agent's owner";
  await tell(writer, `Task ${nameOf(task)} waits for ${whose}, ${id}. ${reason}`, {
    taskId: task.id,
    approval: id,
  });
  await notifyMain(writer, awaitsApproval(nameOf(task), tool));
}

export async function findApproval(db: Database, personId: string, id: string): Promise<CallRow> {
  const [row] = await db
    .select()
    .from(calls)
    .where(and(eq(calls.id, id), eq(calls.personId, personId), wasAsked));
  if (row) return row;

  throw new HarnessError("not-found", `You have no approval "${id}".`);
}

/** The condition that the approval with this id still waits for its answer. */
export function awaitsAnswer(id: Column): SQL {
  return sql`exists (select from ${calls} where ${calls.id} = ${id} and ${isPending})`;
}

/** Of the call that is running. Calls with an effect run alone and in order, so it is the first that is open. */
export async function approvalOfRunning(lease: Lease): Promise<Approval | undefined> {
  const [open] = lease.window.openCalls;
  const entry = open?.started ? await findEntry(lease.conversation.parts.store.db, lease, open) : undefined;
  const fingerprint = fingerprintIn(entry?.needs);

  return entry?.decision === "approved" && fingerprint ? { id: entry.id, fingerprint } : undefined;
}

/** Each approval is answered once. */
export async function decide(change: Change, personId: string, id: string, answer: Answer): Promise<void> {
  const { tx, now } = change;
  const { decision, needs, sessionId } = await findApproval(tx, personId, id);
  if (decision !== "pending") throw new HarnessError("conflict", `The call ${id} was ${decision} already.`);

  if (answer.decision === "always") await remember(change, needs ?? [], answer.prefix?.trim());
  await tx
    .update(calls)
    .set({
      decision: answer.decision === "deny" ? "refused" : "approved",
      needs: withoutCommands(needs),
      approverId: personId,
      decidedAt: now,
      remark: answer.decision === "deny" ? await maskedWords(change, answer.reason ?? "") : undefined,
    })
    .where(eq(calls.id, id));

  await move(change, sessionId, { state: "running" }, eq(tasks.approval, id));
  await makeDue(change, sessionId);
}

/** Resolves to the sessions that had one pending. */
export async function withdrawApprovals(tx: Database, sessionIds: readonly string[]): Promise<string[]> {
  const pending = await tx
    .select()
    .from(calls)
    .where(and(isAmong(calls.sessionId, sessionIds), isPending));

  for (const { id, needs } of pending) {
    await tx
      .update(calls)
      .set({ decision: "withdrawn", needs: withoutCommands(needs) })
      .where(eq(calls.id, id));
  }
  return pending.map(({ sessionId }) => sessionId);
}

async function remember(
  { tx, conversation, now }: Change,
  needs: readonly Need[],
  given: string | undefined,
): Promise<void> {
  if (fingerprintIn(needs) !== undefined)
    throw new HarnessError(
      "invalid",
      'You are asked about each call like this one, so it takes no "always".',
    );

  for (const { permission, within = [], command } of needs) {
    if (given !== undefined && !startsWithPrefix(command ?? "", given)) {
      throw new HarnessError(
        "invalid",
        "A prefix is the first whole words of a command that has no ; & | < > $ or brackets. " +
          "Leave it out to remember this very call.",
      );
    }

    const covered = { within: [...within], command: given ?? command?.trim(), isPrefix: given !== undefined };
    await tx
      .insert(grants)
      .values({ id: newGrantId(), conversationId: conversation.id, permission, ...covered, at: now });
  }
}
