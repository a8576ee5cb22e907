import { sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { type Edge, edgesWhere } from "../records/edges.ts";
import { type Claim, endsOf, outranks, wordingOf } from "../records/new-edge.ts";
import { texts } from "../records/parameters.ts";
import { tellingTerms } from "../search/common-words.ts";
import { terms, words } from "../search/terms.ts";

/** The kind of an edge made by `remember`, whose ends are only a guess. */
export const REMEMBERED = "remembered";

const NEGATIONS = new Set(["no", "not", "never", "t", "without", "cannot"]);

/** The viewer's own edges, retired ones too, that have the ends or the words of one of these. */
export async function lookalikes(lens: Lens, claims: readonly Claim[]): Promise<Edge[]> {
  if (claims.length === 0) return [];

  const ends = texts(claims.map(endsOf));
  const wordings = texts(claims.map(({ text }) => wordingOf(text)));

  return edgesWhere(
    lens,
    sql`e.author = ${lens.viewer.author} and (e.ends = any(${ends}) or e.wording = any(${wordings}))`,
  );
}

/**
 * Whether `said` only says `held` again. It errs towards no: a second edge is clutter, but a fact wrongly taken
 * for a repeat is lost.
 */
export function repeats(held: Claim, said: Claim): boolean {
  const guessed = held.kind === REMEMBERED || said.kind === REMEMBERED;

  if (wordingOf(held.text) === wordingOf(said.text)) return guessed || held.from === said.from;
  if (addsParticulars(held, said)) return false;

  if (guessed) return held.kind !== said.kind && addsNoWord(held, said);
  return held.from === said.from && held.kind === said.kind && held.to === said.to;
}

/** Whether a repeat deserves an edge of its own, in place of the one it repeats. */
export function promotes(held: Claim, said: Claim): boolean {
  return (
    (said.standing && !held.standing) || (held.origin === "outside" && outranks(said.origin, held.origin))
  );
}

/** A number or a name that the other lacks, or a "not", makes another fact of it, however alike they look. */
export function addsParticulars(held: Claim, said: Claim): boolean {
  const known = new Set(terms(`${held.text} ${held.from} ${held.to}`));
  const particulars = said.text.match(/\p{N}+|(?<=\s)\p{Lu}[\p{L}\p{N}]+/gu) ?? [];
  const isKnown = (term: string) => known.has(term) || held.text.match(/\p{N}+/gu)?.includes(term);

  return isNegated(held.text) !== isNegated(said.text) || !particulars.flatMap(terms).every(isKnown);
}

function isNegated(text: string): boolean {
  return words(text).some((word) => NEGATIONS.has(word));
}

function addsNoWord(held: Claim, said: Claim): boolean {
  const known = new Set(terms(`${held.text} ${held.why ?? ""}`));
  const telling = tellingTerms(said.text);

  return telling.length > 1 && telling.every((term) => known.has(term));
}
