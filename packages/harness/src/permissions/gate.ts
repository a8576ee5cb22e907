import type { Need } from "@retinue/tools/internal";
import { eq } from "drizzle-orm";
import type { Action } from "../loop/action.ts";
import type { Ruling } from "../loop/role.ts";
import { tasks } from "../schema.ts";
import { hasNews, putToRest } from "../session/inbox.ts";
import type { Lease } from "../session/lease.ts";
import { findTask } from "../tasks/finding.ts";
import type { OpenCall } from "../window/window.ts";
import { requestApproval } from "./approvals.ts";
import { audit, findEntry, fingerprintIn } from "./audit.ts";
import { denied, OVERTAKEN, refused } from "./permissions.prompt.ts";
import type { Intent } from "./policy.ts";
import { judgeNow } from "./rules.ts";

/** Decides a worker's call by the policy as it is now, and by what the person has answered about this very call. */
export async function ruleOn(lease: Lease, action: Action, open: OpenCall): Promise<Ruling> {
  const { conversation } = lease;
  const entry = lease.hasJustReplied ? undefined : await findEntry(conversation.parts.store.db, lease, open);

  if (entry?.decision === "refused")
    return { kind: "barred", decision: "refused", text: refused(entry.remark) };
  if (entry?.decision === "withdrawn") return { kind: "barred", decision: "withdrawn", text: OVERTAKEN };
  // Once the person has been asked, it is for them to answer, whatever has become of the policy since.
  if (entry?.decision === "pending") return { kind: "undecided", wait: () => waitForAnswer(lease, open, []) };

  // What a fingerprint stands for is the tool's to check: after a crash, it may have been done already.
  const approved = entry?.decision === "approved" && fingerprintIn(entry.needs) ? entry.needs : null;
  if (approved && open.started) return { kind: "cleared", decision: "approved" };

  let intent: Intent;
  try {
    intent = approved
      ? { tool: open.call.name, needs: approved }
      : await action.intentOf(open.call.arguments);
  } catch (error) {
    return { kind: "unfit", error, decision: entry?.decision ?? "allowed" };
  }

  const judgement = await judgeNow(conversation, intent);
  if (judgement.kind === "denied")
    return { kind: "barred", decision: "denied", text: denied(judgement.permission) };
  if (entry?.decision === "approved") return { kind: "cleared", decision: "approved" };
  if (judgement.kind === "unsettled")
    return { kind: "undecided", wait: () => waitForAnswer(lease, open, judgement.needs) };
  return { kind: "cleared", decision: judgement.kind };
}

/**
 * Asks the person, unless that has been done. A message for the worker comes first: it may well change the call,
 * and can't be read while the call is open. So does the answer to a question that the worker has just asked.
 */
function waitForAnswer(lease: Lease, open: OpenCall, needs: readonly Need[]): Promise<boolean> {
  const { sessionId } = lease;

  return lease.begin(async (writer) => {
    const entry = await findEntry(writer.tx, lease, open);
    if (entry?.needs && entry.decision !== "pending") return false;

    const hasAsked = await findTask(writer.tx, eq(tasks.id, sessionId), eq(tasks.waitingFor, "answer"));
    if (hasAsked || (await hasNews(writer.tx, sessionId))) {
      await audit(lease, writer, open, { decision: "withdrawn" });
      return false;
    }

    if (entry?.decision !== "pending") await requestApproval(lease, writer, open, needs);
    await putToRest(writer.tx, sessionId);
    writer.progressed();
    return true;
  });
}
