import type { Edge } from "../records/edges.ts";
import { idOf, typeOf } from "../records/refs.ts";
import { tellingTerms } from "../search/common-words.ts";
import { terms } from "../search/terms.ts";
import type { Cue } from "./activate.ts";
import { raise } from "./graph.ts";

/** However many compete, a match keeps this share, and so comes after the walk but is not lost. */
const LEAST_SHARE = 0.01;

export interface Phrasing {
  /** The cue's telling terms. */
  readonly terms: ReadonlySet<string>;
  /** The names that share a term with it. */
  readonly names: readonly { readonly node: string; readonly name: string }[];
  readonly position: ReadonlyMap<string, number>;
}

/**
 * "Draft the price list for Harbour" is about Harbour. What lies around Harbour matters more than the thirty
 * other firms that once asked for a price list. So where a cue names something in full, the walk starts from
 * that, and matches about other things of its type compete with those that share the same words. A match
 * about nothing of that type, such as "price lists are in euros", keeps its strength.
 */
export function centred(cue: Cue, phrasing: Phrasing): Cue {
  const subjects = subjectsOf(cue, phrasing);
  if (subjects.size === 0) return cue;

  const nodes = new Map(cue.nodes);
  for (const subject of subjects.keys()) raise(nodes, subject, 1);

  const types = new Set([...subjects.keys()].map(typeOf));
  const isRival = (node: string) => types.has(typeOf(node)) && !phrasing.position.has(node);
  const asides = new Set<number>();
  const rivals = new Map<string, Edge[]>();

  for (const edge of cue.edges) {
    const shared = new Set(terms(edge.text).filter((term) => phrasing.terms.has(term)));
    const isMentioned = (name: readonly string[]) => name.every((term) => shared.has(term));
    if (subjects.has(edge.from) || subjects.has(edge.to) || [...subjects.values()].some(isMentioned))
      continue;

    asides.add(edge.key);
    const words = [...shared].sort().join(" ");
    if (isRival(edge.from) || isRival(edge.to)) rivals.set(words, [...(rivals.get(words) ?? []), edge]);
  }

  const matches = new Map(cue.matches);
  for (const alike of rivals.values()) {
    const share = Math.max(LEAST_SHARE, alike.length ** -2);
    for (const { key } of alike) matches.set(key, (matches.get(key) ?? 0) * share);
  }

  return { ...cue, nodes, matches, asides };
}

/** The things whose whole name or id is in the cue, each with the terms of it. An idea is not a thing. */
function subjectsOf({ edges }: Cue, { terms: wanted, names, position }: Phrasing): Map<string, string[]> {
  const ends = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const called = [...names, ...Array.from(ends, (node) => ({ node, name: idOf(node) }))];

  return new Map(
    called
      .filter(({ node }) => typeOf(node) !== "memory" && !position.has(node))
      .filter(({ name }) => terms(name).some((term) => wanted.has(term)))
      .map(({ node, name }): [string, string[]] => [node, tellingTerms(name)])
      .filter(([, name]) => name.length > 0 && name.every((term) => wanted.has(term))),
  );
}
