import { and, eq } from "drizzle-orm";
import { type Change, change } from "../conversation/change.ts";
import { type Conversation, conversationById } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import type { Page } from "../page.ts";
import type { Parts } from "../parts.ts";
import { taskById } from "../tasks/finding.ts";
import { type Answer, decide, findApproval, wasAsked } from "./approvals.ts";
import { type AuditEntry, type AuditQuery, entryFor, listCalls } from "./audit.ts";
import { catalogueOf, type Permission } from "./catalogue.ts";
import type { Policy } from "./policy.ts";
import { changeRules, policyOf, type RuleChanges, revoke } from "./rules.ts";
import { calls } from "./schema.ts";

interface ShownPolicy extends Policy {
  /** What this agent's workers have. */
  readonly permissions: readonly Permission[];
}

/** What a person's workers may do, what they wait to be allowed, and what they have done. */
export interface Permissions {
  policy(agentId: string): Promise<ShownPolicy>;
  /** It holds from the next call on, in running tasks too. */
  changeRules(agentId: string, changes: RuleChanges): Promise<ShownPolicy>;
  /** Takes back an "always". */
  revoke(agentId: string, grantId: string): Promise<ShownPolicy>;

  /** The calls that the person was asked about. */
  approvals(query: AuditQuery): Promise<Page<AuditEntry>>;
  approval(id: string): Promise<AuditEntry>;
  /** A second answer is a conflict. */
  answer(id: string, answer: Answer): Promise<AuditEntry>;

  audit(query: AuditQuery): Promise<Page<AuditEntry>>;
}

export function permissionsFor(
  parts: Parts,
  personId: string,
  talkTo: (agentId: string) => Promise<Conversation>,
): Permissions {
  const { db } = parts.store;
  const mine = eq(calls.personId, personId);

  async function changePolicy(
    agentId: string,
    work: (change: Change) => Promise<void>,
  ): Promise<ShownPolicy> {
    const conversation = await talkTo(agentId);
    await change(conversation, work);
    return shownPolicy(conversation);
  }

  const approval = async (id: string): Promise<AuditEntry> =>
    entryFor(db, personId, await findApproval(db, personId, id));

  return {
    policy: async (agentId) => shownPolicy(await talkTo(agentId)),
    changeRules: (agentId, changes) => changePolicy(agentId, (change) => changeRules(change, changes)),
    revoke: (agentId, grantId) => changePolicy(agentId, (change) => revoke(change, grantId)),

    approvals: (query) => listCalls(db, { reader: personId, scope: and(mine, wasAsked) }, query),
    approval,

    async answer(id, answer) {
      const { sessionId } = await findApproval(db, personId, id);
      const task = await taskById(db, sessionId);
      if (!task) throw new HarnessError("conflict", `The task that made the call ${id} has been erased.`);

      await change(await conversationById(parts, task.conversationId), (change) =>
        decide(change, personId, id, answer),
      );
      return approval(id);
    },

    audit: (query) => listCalls(db, { reader: personId, scope: mine }, query),
  };
}

async function shownPolicy(conversation: Conversation): Promise<ShownPolicy> {
  const permissions = catalogueOf(conversation.parts.toolsFor(conversation));
  return { ...(await policyOf(conversation)), permissions };
}
