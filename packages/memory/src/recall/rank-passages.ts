import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { dayOf } from "../day.ts";
import { admits, isAtHand, type Lens } from "../lens.ts";
import { raise } from "../phenomenon/graph.ts";
import { keys, milliseconds, NO_TEXT } from "../records/parameters.ts";
import { type Passage, passagesByKey } from "../records/passages.ts";
import { terms } from "../search/terms.ts";

/** A passage's own match and its edge's say much the same, so the weaker counts for only this share. */
const FROM_AGREEMENT = 0.25;

/** What a passage gets of the score of the one next to it. */
const FROM_NEIGHBOUR = 0.5;
const NEIGHBOURS = 2;

/** A topic lasts longer than a few turns. A passage gets this much of the best score of its conversation's day. */
const FROM_SITTING = 0.15;

/** What is left of a passage's score when the query names a speaker, and someone else said it. */
const OTHER_SPEAKER = 0.5;

/** The signs that a passage bears on a query. Scores are by the passage's key. */
export interface Signs {
  readonly wanted: ReadonlySet<string>;
  readonly matches: ReadonlyMap<number, number>;
  /** The strength of the strongest raised edge that cites it. */
  readonly cited: ReadonlyMap<number, number>;
}

type Spoken = Pick<Passage, "key" | "speaker" | "author" | "container" | "at">;

interface Neighbour extends Spoken, Pick<Passage, "audience"> {
  readonly origin: number;
  readonly distance: number;
}

/** The scores of the passages within reach that bear on a query, by key, best first. */
export async function rankPassages(lens: Lens, signs: Signs): Promise<Map<number, number>> {
  const { wanted, matches, cited } = signs;

  // What a colleague shared with the whole organisation is reached through an edge that cites it.
  const found = await passagesByKey(lens, [...matches.keys(), ...cited.keys()], NO_TEXT);
  const reached = found.filter((passage) => isAtHand(lens.viewer, passage) || cited.has(passage.key));
  const direct = new Map(reached.map(({ key }) => [key, together(matches.get(key), cited.get(key))]));

  const around = await neighbours(lens, [...direct.keys()]);
  const nearby = new Map<number, number>();
  for (const { origin, key, distance } of around) {
    raise(nearby, key, (direct.get(origin) ?? 0) * FROM_NEIGHBOUR ** distance);
  }

  const sittings = new Map<string, number>();
  for (const passage of reached) raise(sittings, sittingOf(passage), direct.get(passage.key) ?? 0);

  const candidates = [...reached, ...around];
  const shares = bySpeaker(candidates, wanted);
  const scores = candidates.map((passage): [number, number] => {
    const { key } = passage;
    const context = (nearby.get(key) ?? 0) + FROM_SITTING * (sittings.get(sittingOf(passage)) ?? 0);

    return [key, (shares.get(key) ?? 1) * ((direct.get(key) ?? 0) + context)];
  });

  return new Map(scores.sort(([a, first], [b, second]) => second - first || b - a));
}

function sittingOf({ author, container, at }: Spoken): string {
  return JSON.stringify([author, container, dayOf(at)]);
}

function together(match = 0, cited = 0): number {
  return Math.max(match, cited) + FROM_AGREEMENT * Math.min(match, cited);
}

/** The share of its score that each passage keeps. People say "I", so a name is seldom in its owner's words. */
function bySpeaker(passages: readonly Spoken[], wanted: ReadonlySet<string>): Map<number, number> {
  const speakers = [...new Set(passages.map(({ speaker }) => speaker))];
  const named = new Set(speakers.filter((speaker) => terms(speaker ?? "").some((term) => wanted.has(term))));

  return new Map(
    passages.map(({ key, speaker }) => [key, named.size === 0 || named.has(speaker) ? 1 : OTHER_SPEAKER]),
  );
}

/** An answer often shares no word with its question, but stands next to it. */
async function neighbours(lens: Lens, origins: readonly number[]): Promise<Neighbour[]> {
  if (origins.length === 0) return [];

  const side = (before: boolean) => sql`(
    select p.key, p.author, p.audience, p.speaker, p.valid_from,
      row_number() over (order by p.key ${before ? sql`desc` : sql`asc`}) as distance
    from memory_passages p
    where p.author = o.author and p.container = o.container and ${admits(lens, "p")}
      and p.key ${before ? sql`<` : sql`>`} o.key
    order by p.key ${before ? sql`desc` : sql`asc`} limit ${NEIGHBOURS})`;

  const found = await rows<Neighbour>(
    lens.db,
    sql`select o.key::float8 as origin, near.key::float8 as key, near.author, near.audience, near.speaker,
        o.container, ${milliseconds(sql`near.valid_from`)} as at, near.distance::int
      from memory_passages o, lateral (${side(true)} union all ${side(false)}) near
      where o.key = any(${keys(origins)})`,
  );

  return found.filter((passage) => isAtHand(lens.viewer, passage));
}
