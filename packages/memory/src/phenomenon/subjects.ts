import type { Edge } from "../records/edges.ts";
import { idOf, typeOf } from "../records/refs.ts";
import { tellingTerms } from "../search/common-words.ts";
import { terms } from "../search/terms.ts";
import type { Cue } from "./activate.ts";
import { raise } from "./graph.ts";

/** What a match keeps if it has to give way. It then comes after all that the walk finds. */
const GIVING_WAY = 0.01;

/** How many matches beside the point keep their strength: this many, or more for a long cue, which has more points. */
const FEWEST_ASIDES = 3;
const TERMS_PER_ASIDE = 3;

/** More than this many other things of its type with the same words say nothing about this one. */
const MOST_RIVALS = 2;

export interface Phrasing {
  /** The cue's telling terms. */
  readonly terms: ReadonlySet<string>;
  /** The names that share a term with it. */
  readonly names: readonly { readonly node: string; readonly name: string }[];
  readonly position: ReadonlyMap<string, number>;
}

/**
 * "Draft the price list for Harbour" is about Harbour. What lies around Harbour matters more than the thirty other
 * firms that once asked for a price list. So where a cue names something in full, the walk starts from that, and
 * only a few other matches, such as "price lists are in euros", go ahead of what it finds.
 */
export function centred(cue: Cue, phrasing: Phrasing): Cue {
  const subjects = subjectsOf(cue, phrasing);
  if (subjects.size === 0) return cue;

  const sharedBy = (text: string) =>
    [...new Set(terms(text).filter((term) => phrasing.terms.has(term)))].sort();
  const types = new Set([...subjects.keys()].map(typeOf));
  const ofSubjects = new Set([...subjects.values()].flat());
  const nodes = new Map(cue.nodes);

  // "Oak Stables" matches the name of every other stable too.
  for (const { node, name } of phrasing.names) {
    const words = sharedBy(name);
    if (types.has(typeOf(node)) && words.every((term) => ofSubjects.has(term))) nodes.delete(node);
  }
  for (const subject of subjects.keys()) raise(nodes, subject, 1);

  const asides = cue.edges
    .filter(({ from, to }) => !subjects.has(from) && !subjects.has(to))
    .map((edge) => ({ edge, words: sharedBy(edge.text), match: cue.matches.get(edge.key) ?? 0 }))
    .filter(
      ({ words }) => ![...subjects.values()].some((name) => name.every((term) => words.includes(term))),
    );

  const matches = new Map(cue.matches);
  for (const { edge, match } of asides) matches.set(edge.key, match * GIVING_WAY);
  for (const { edge, match } of foremost(asides, types, phrasing)) matches.set(edge.key, match);

  return { ...cue, nodes, matches, asides: new Set(asides.map(({ edge }) => edge.key)) };
}

interface Aside {
  readonly edge: Edge;
  /** Those that it shares with the cue. */
  readonly words: readonly string[];
  readonly match: number;
}

/** The best match for each set of words, then the second best for each, and so on. */
function foremost(asides: readonly Aside[], types: ReadonlySet<string>, phrasing: Phrasing): Aside[] {
  const isRival = ({ edge }: Aside) =>
    [edge.from, edge.to].some((node) => types.has(typeOf(node)) && !phrasing.position.has(node));

  const alike = new Map<string, Aside[]>();
  for (const aside of asides.toSorted((a, b) => b.match - a.match || b.edge.key - a.edge.key)) {
    const likeness = `${isRival(aside)} ${aside.words.join(" ")}`;
    alike.set(likeness, [...(alike.get(likeness) ?? []), aside]);
  }

  return [...alike.values()]
    .filter((some) => some.length <= MOST_RIVALS || !some.some(isRival))
    .flatMap((some) => some.map((aside, place) => ({ aside, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, Math.max(FEWEST_ASIDES, Math.ceil(phrasing.terms.size / TERMS_PER_ASIDE)))
    .map(({ aside }) => aside);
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
