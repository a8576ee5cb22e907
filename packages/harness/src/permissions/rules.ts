import { type Given, prebuilt } from "@retinue/store/internal";
import type { Denials, Tool } from "@retinue/tools/internal";
import { and, asc, eq, inArray } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import { SHARED_NOTE } from "../notes/shared.ts";
import { WORKER_TOOLS } from "../worker/worker.prompt.ts";
import { followDefinition, isGrantUnder } from "./defined-rules.ts";
import {
  denialsOf,
  type Grant,
  type Intent,
  type Judgement,
  judge,
  type Policy,
  type RuleSets,
  type Rules,
  type Verdict,
} from "./policy.ts";
import { grants, policyRules } from "./schema.ts";
import { adviceOn, isKnownPermission, respelt, respeltRules } from "./spelling.ts";

/** Null takes a rule away, so that the tool's own default holds again. */
export type RuleChanges = Readonly<Record<string, Verdict | null>>;

const storedRules = prebuilt((db, { id }: Given<{ id: string }>) =>
  db.select().from(policyRules).where(eq(policyRules.agentId, id)),
);

const storedGrants = prebuilt((db, { id }: Given<{ id: string }>) =>
  db.select().from(grants).where(eq(grants.conversationId, id)).orderBy(asc(grants.position)),
);

export async function policyOf(conversation: Conversation): Promise<Policy> {
  // The rules come first: a change in them takes grants back.
  return { ...(await ruleSetsOf(conversation)), grants: await grantsOf(conversation) };
}

/** By the policy as it is now. Grants are read only if the rules leave something open. */
export async function judgeNow(conversation: Conversation, intent: Intent): Promise<Judgement> {
  const ruleSets = await ruleSetsOf(conversation);
  const byRules = judge(intent, { ...ruleSets, grants: [] });
  if (byRules.kind !== "unsettled") return byRules;

  return judge(intent, { ...ruleSets, grants: await grantsOf(conversation) });
}

export async function ruleSetsOf(conversation: Conversation): Promise<RuleSets> {
  const rules = await rulesOf(conversation);
  return { rules, organisation: respeltFor(conversation, conversation.parts.settings.policy ?? {}) };
}

/** What the organisation's rules deny to everyone. */
export function deniedToAll(organisation: Rules, known: readonly string[]): Denials {
  return denialsOf({ rules: {}, organisation: respeltRules(organisation, known) });
}

async function rulesOf(conversation: Conversation): Promise<Rules> {
  const { db } = conversation.parts.store;
  const rows = await storedRules(db, { id: conversation.agent.id });
  const stored = Object.fromEntries(rows.map(({ permission, verdict }) => [permission, verdict]));

  await conversation.rereadDefinition();
  const { id, service } = conversation.agent;
  if (!service) return stored;

  await followDefinition(db, id, stored, respeltRules(service.rules, []));
  return respeltFor(conversation, service.rules);
}

/** Rules from a file are respelt at each use, since one may name an MCP server that is added later. */
function respeltFor(conversation: Conversation, rules: Rules): Rules {
  const namesServer = Object.keys(rules).some((name) => name.startsWith("mcp."));
  return respeltRules(rules, namesServer ? permissionsOf(conversation.parts.toolsFor(conversation)) : []);
}

async function grantsOf({ id, parts }: Conversation): Promise<Grant[]> {
  const granted = await storedGrants(parts.store.db, { id });

  return granted.map(({ id, permission, command, isPrefix, at }) => ({
    id,
    permission,
    ...(command !== null && (isPrefix ? { prefix: command } : { command })),
    at: at.toISOString(),
  }));
}

/** A new rule starts afresh: what was answered with "always" under the old one is asked again. */
export async function changeRules({ tx, conversation }: Change, changes: RuleChanges): Promise<void> {
  const { id: agentId, service } = conversation.agent;
  if (service) {
    const where = `\`tools\` in its definition, agents/${service.handle}.md`;
    throw new HarnessError(
      "forbidden",
      `The rules of ${service.name} are under ${where}. An administrator can change them there.`,
    );
  }

  const known = permissionsOf(conversation.parts.toolsFor(conversation));

  for (const [written, verdict] of Object.entries(changes)) {
    checkRule(written, verdict, known);
    const permission = respelt(written, known);

    await tx
      .delete(policyRules)
      .where(and(eq(policyRules.agentId, agentId), inArray(policyRules.permission, [written, permission])));
    await tx.delete(grants).where(and(eq(grants.conversationId, conversation.id), isGrantUnder(permission)));
    if (verdict !== null) await tx.insert(policyRules).values({ agentId, permission, verdict });
  }
}

export function checkRule(permission: string, verdict: Verdict | null, known: readonly string[]): void {
  // A slip of the pen must not leave a person believing that something is denied.
  if (verdict !== null && !isKnownPermission(permission, known)) {
    throw new HarnessError("invalid", `Workers have no "${permission}". ${adviceOn(permission, known)}`);
  }
  if (permission === "shell.host" && verdict === "allow") {
    throw new HarnessError(
      "invalid",
      'No rule can allow the host\'s shell. Answer an approval with "always" instead.',
    );
  }
  if (permission === "send_email" && verdict === "allow")
    throw new HarnessError("invalid", "No rule can allow send_email. Each email is approved by its sender.");
}

export async function revoke({ tx, conversation }: Change, id: string): Promise<void> {
  const mine = and(eq(grants.conversationId, conversation.id), eq(grants.id, id));
  const revoked = await tx.delete(grants).where(mine).returning();

  if (revoked.length === 0) throw new HarnessError("not-found", `You have no grant "${id}".`);
}

/** Every name that a rule can have. One that ends in `.*` stands for all that go on from there. */
export function permissionsOf(tools: readonly Tool[]): string[] {
  return [
    ...tools.flatMap(({ name, permissions = [] }) => [name, ...permissions]),
    ...Object.keys(WORKER_TOOLS),
    "note",
    SHARED_NOTE.permission,
  ];
}
