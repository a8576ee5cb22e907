import type { Lens } from "../lens.ts";
import type { Edge } from "../records/edges.ts";
import { citationsOf, type NewMark, supersession } from "../records/marks.ts";
import { type Claim, type NewEdge, wordingOf } from "../records/new-edge.ts";
import { addsParticulars, promotes, repeats } from "../writing/sameness.ts";
import type { Finding } from "./findings.ts";

export interface Changes {
  readonly edges: NewEdge[];
  readonly marks: NewMark[];
}

/** Decides for each fact whether it is new, or only another source for one of `held` or for an earlier fact. */
export function consolidate(lens: Lens, facts: readonly Finding[], held: readonly Edge[]): Changes {
  const changes: Changes = { edges: [], marks: [] };
  const current = new Map<string, Claim>(held.filter((edge) => edge.holds).map((edge) => [edge.id, edge]));

  for (const fact of facts) {
    const { edge } = fact;
    if (isEchoOfRetired(fact, held)) continue;

    const twin = twinOf(fact, [...current.values()]);
    const isRepeat = twin !== undefined && !promotes(twin, edge);
    const kept = isRepeat ? twin : edge;

    // An agent that repeats a fact has usually just been shown it, and is no second witness.
    if (isRepeat && edge.origin !== "agent") changes.marks.push(...citationsOf(twin.id, edge));
    if (!isRepeat) changes.edges.push(edge);

    const replaced = [...fact.supersedes, ...(twin ? [twin] : [])].filter(({ id }) => id !== kept.id);
    const marks = replaced.map((old) => ({ ...supersession(lens, old, kept), audience: edge.audience }));

    changes.marks.push(...marks);
    current.set(kept.id, kept);
    for (const mark of marks) current.delete(mark.edge);
  }

  return changes;
}

function twinOf({ edge, supersedes, repeats: named }: Finding, current: readonly Claim[]): Claim | undefined {
  const isCorrected = (held: Claim) =>
    supersedes.some(({ id }) => id === held.id) && wordingOf(held.text) !== wordingOf(edge.text);
  const isNamed = (held: Claim) => held.id === named?.id && !addsParticulars(held, edge);

  return current.find((held) => !isCorrected(held) && (isNamed(held) || repeats(held, edge)));
}

/**
 * A fact that has been retired comes back only if a person says it anew. Reading the words that it first came
 * from, or an agent's echo of them, must not undo the correction.
 */
function isEchoOfRetired({ edge, supersedes }: Finding, held: readonly Edge[]): boolean {
  if (supersedes.length > 0) return false;

  const alike = held.filter((old) => repeats(old, edge));
  if (alike.some((old) => old.holds)) return false;

  return alike.some((old) =>
    edge.origin === "person" ? old.statedAt === edge.statedAt : wordingOf(old.text) === wordingOf(edge.text),
  );
}
