import type { AuditEntry, Policy } from "@retinue/runtime";
import { z } from "zod";
import type { Client } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { exact, oneLine } from "../terminal/text.ts";
import type { Commands } from "./command.ts";

const RECENT_CALLS = 30;
const ARGUMENTS_SHOWN = 100;

const verdict = z.enum(["allow", "ask", "deny", "default"]);
const fields = z.record(z.string(), z.unknown());

export const APPROVAL_COMMANDS: Commands = {
  approvals: { does: "show the calls that wait for you", run: ({ link }) => waiting(link()) },
  approve: {
    takes: "ID",
    does: "let a call run, this once",
    async run({ link }, id) {
      await link().permissions.answer(id, { decision: "once" });
      return "Approved, this once.";
    },
  },
  always: {
    takes: "ID [PREFIX]",
    does: "let it run, and calls like it from now on",
    async run({ link }, id, prefix) {
      await link().permissions.answer(id, { decision: "always", prefix });
      return "Approved, and remembered. /policy shows what is.";
    },
  },
  deny: {
    takes: "ID [REASON]",
    does: "refuse a call",
    async run({ link }, id, reason) {
      await link().permissions.answer(id, { decision: "deny", reason });
      return "Refused.";
    },
  },
  policy: {
    takes: "[TOOL] [RULE]",
    does: "see the rules, or set allow, ask, deny or default",
    run: async ({ link }, tool, rule) =>
      policyReport(await (tool ? setRule(link(), tool, rule) : link().permissions.policy())),
  },
  revoke: {
    takes: "GRANT-ID",
    does: "take back an /always",
    run: async ({ link }, id) => policyReport(await link().permissions.revoke(id)),
  },
  audit: {
    takes: "[ID]",
    does: "list recent calls, of all tasks or of one",
    run: ({ link }, task) => trail(link(), task),
  },
};

/** The whole call, with nothing in it that a terminal would hide or obey. */
export function approvalRequest({
  id,
  task,
  tool,
  arguments: written = "{}",
  needs = [],
  isOneOff,
}: AuditEntry): string {
  const given = fields.safeParse(JSON.parse(written.trim() || "{}")).data ?? {};
  const lines = Object.entries(given).map(([name, value]) => {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    return `  ${exact(name)}: ${exact(text).replaceAll("\n", "\n  │ ")}`;
  });
  const always = typeof given.command === "string" ? `/always ${id} [PREFIX]` : `/always ${id}`;

  return [
    `${task} wants to call ${tool}. This call ${exact(needs.map(({ reason }) => reason).join(", and "))}.`,
    ...lines,
    `Answer with /approve ${id}${isOneOff ? "" : `, ${always}`} or /deny ${id}`,
  ].join("\n");
}

async function waiting(client: Client): Promise<string> {
  const pending = await client.permissions.pending();
  return pending.map(approvalRequest).join("\n\n") || "No call waits for you.";
}

function setRule(client: Client, tool: string, rule: string | undefined): Promise<Policy> {
  const { data } = verdict.safeParse(rule?.toLowerCase());
  if (!data) throw new CommandError(`Write it as /policy ${tool} RULE, with allow, ask, deny or default.`);

  return client.permissions.changeRules({ [tool]: data === "default" ? null : data });
}

function policyReport({ rules, organisation, grants }: Policy): string {
  return [
    "By default, workers may use your files and the sandboxed shell, and ask before anything else with an effect.",
    ...Object.entries(organisation).map(([name, rule]) => `  ${name}: ${rule} (for the whole organisation)`),
    ...Object.entries(rules).map(([name, rule]) => `  ${name}: ${rule}`),
    ...grants.map((grant) => `  ${grant.permission}: always${scopeOf(grant)} (/revoke ${grant.id})`),
  ].join("\n");
}

function scopeOf({ command, prefix }: Policy["grants"][number]): string {
  if (prefix !== undefined) return ` for commands that start with ${exact(prefix)}`;
  return command === undefined ? "" : ` for the command ${exact(command)}`;
}

async function trail(client: Client, task: string | undefined): Promise<string> {
  if (task) await client.task(task);
  const { items, next } = await client.permissions.audit({ task, latest: true, limit: RECENT_CALLS });

  const lines = items.map(callLine);
  return [...(next ? ["Earlier calls are at GET /v1/audit."] : []), ...lines].join("\n") || "No calls yet.";
}

function callLine(call: AuditEntry): string {
  const { at, task = "agent", tool, decision, approver, outcome = "not run", arguments: written = "" } = call;
  const time = new Date(at).toLocaleString("en-GB", { dateStyle: "short", timeStyle: "short" });
  const shown = written.length > ARGUMENTS_SHOWN ? `${written.slice(0, ARGUMENTS_SHOWN)}…` : written;

  return `${time} ${task} ${tool}: ${decision}${approver ? " by you" : ""}, ${outcome}\n  ${oneLine(shown)}`;
}
