import { CommandError } from "../failure.ts";
import { type Case, HALVES, KINDS, type Role, roleOf } from "./case.ts";
import { CASES } from "./cases/all.ts";

export interface Selection {
  readonly half?: string | undefined;
  readonly kind?: readonly string[] | undefined;
  readonly case?: readonly string[] | undefined;
}

export const ROLES: readonly Role[] = ["main", "worker", "sleep"];

/** The cases that meet every filter. Those of one role are together, since they share a prompt's cached start. */
export function selected({ half, kind: kinds, case: ids }: Selection): Case[] {
  checkNames("--half", half === undefined ? [] : [half], HALVES);
  checkNames("--kind", kinds ?? [], Object.keys(KINDS));
  checkNames(
    "--case",
    ids ?? [],
    CASES.map(({ id }) => id),
  );

  const cases = CASES.filter(
    (one) =>
      one.half === (half ?? one.half) &&
      (kinds?.includes(one.kind) ?? true) &&
      (ids?.includes(one.id) ?? true),
  );
  if (cases.length === 0) throw new CommandError("No case meets all of these filters.");

  return ROLES.flatMap((role) => cases.filter((one) => roleOf(one) === role));
}

function checkNames(flag: string, given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown === undefined) return;

  throw new CommandError(`${flag} does not take ${JSON.stringify(unknown)}. It takes: ${known.join(", ")}.`);
}
