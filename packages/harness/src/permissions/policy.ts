import type { Denials, Need, Scope } from "@retinue/tools/internal";

export type Verdict = "allow" | "ask" | "deny";

/** By a tool's name, or by a permission under it, such as `shell.network`. */
export type Rules = Readonly<Record<string, Verdict>>;

export interface Grant {
  readonly id: string;
  readonly permission: string;
  /** For a shell: the one command that it covers, or else the first words of those that it does. */
  readonly command?: string | undefined;
  readonly prefix?: string | undefined;
  readonly at: string;
}

export interface Policy {
  /** The agent's own. */
  readonly rules: Rules;
  /** From the settings. Where both speak of a permission, the stricter holds. */
  readonly organisation: Rules;
  readonly grants: readonly Grant[];
}

export type Judgement =
  | { readonly kind: "allowed" | "remembered" }
  | { readonly kind: "denied"; readonly permission: string }
  | { readonly kind: "unsettled"; readonly needs: readonly Need[] };

export interface Intent {
  readonly tool: string;
  readonly needs: readonly Need[];
  /** The shell command that it runs, if it is that kind of call. */
  readonly command?: string | undefined;
}

export type RuleSets = Pick<Policy, "rules" | "organisation">;

const STRICTEST_FIRST: readonly Verdict[] = ["deny", "ask", "allow"];

/** Words and quotes alone: nothing that would start another command, redirect one or substitute into one. */
const SIMPLE_COMMAND = /^[^;&|<>()$`\\{}!\p{Cc}]*$/u;

export function judge({ tool, needs, command }: Intent, policy: Policy): Judgement {
  const asWhole = verdictOn({ permission: tool }, policy);
  const denied =
    asWhole === "deny" ? tool : needs.find((need) => verdictOn(need, policy) === "deny")?.permission;
  if (denied) return { kind: "denied", permission: denied };

  const asked = needs.filter((need) => isAskedAbout(need, policy));
  if (asWhole === "ask" && !asked.some((need) => namesOf(need).includes(tool))) {
    asked.push({ permission: tool, reason: "is one that the agent's policy asks about", command });
  }
  if (asked.length === 0) return { kind: "allowed" };

  const unsettled = asked.filter((need) => !policy.grants.some((grant) => covers(grant, need)));
  return unsettled.length > 0 ? { kind: "unsettled", needs: unsettled } : { kind: "remembered" };
}

export function denialsOf(policy: RuleSets): Denials {
  const denies = (scope: Scope): boolean => verdictOn(scope, policy) === "deny";
  const ruled = Object.keys({ ...policy.rules, ...policy.organisation });

  return {
    denies,
    deniesAllUnder: (scope) =>
      denies(scope) &&
      ruled
        .filter((name) => name.startsWith(`${scope.permission}.`))
        .every((permission) => denies({ permission, within: namesOf(scope) })),
  };
}

export function stricter(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  return STRICTEST_FIRST.find((verdict) => verdicts.includes(verdict));
}

/** Whether a command is the prefix itself, or a simple one that goes on from its whole words. */
export function startsWithPrefix(command: string, prefix: string): boolean {
  const whole = command.trim();
  return whole === prefix || (SIMPLE_COMMAND.test(whole) && whole.startsWith(`${prefix} `));
}

function covers({ permission, command, prefix }: Grant, need: Need): boolean {
  if (permission !== need.permission || need.fingerprint !== undefined) return false;
  if (need.command === undefined) return command === undefined && prefix === undefined;

  return prefix === undefined ? need.command.trim() === command : startsWithPrefix(need.command, prefix);
}

function isAskedAbout(need: Need, policy: Policy): boolean {
  const usual = need.isRoutine ? "allow" : "ask";
  return need.isPersonal || need.fingerprint !== undefined || (verdictOn(need, policy) ?? usual) !== "allow";
}

function verdictOn(need: Scope, { rules, organisation }: RuleSets): Verdict | undefined {
  const verdicts = [rules, organisation].map((set) => {
    const narrowest = namesOf(need).find((name) => Object.hasOwn(set, name));
    return narrowest === undefined ? undefined : set[narrowest];
  });
  return stricter(verdicts);
}

function namesOf({ permission, within = [] }: Scope): string[] {
  return [permission, ...within];
}
