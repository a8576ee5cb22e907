import { rows } from "@retinue/store";
import { sql } from "drizzle-orm";
import { admits, isAtHand, type Lens } from "../lens.ts";
import { type Block, costOf, dayOf, oneLine, quoted, type Section } from "../page.ts";
import type { Activated } from "../phenomenon/activate.ts";
import { raise } from "../phenomenon/graph.ts";
import { citations } from "../records/marks.ts";
import { keys } from "../records/parameters.ts";
import { NO_TEXT, type Passage, passagesByKey } from "../records/passages.ts";
import { excerpt } from "./excerpt.ts";

const HEADING = "What was said, word for word:";

/** What a passage gets of the score of an edge that cites it, and of the passage next to it. */
const FROM_EDGE = 0.6;
const FROM_NEIGHBOUR = 0.5;
const NEIGHBOURS = 2;

/** No passage takes more than this share of the room, unless that is less than a paragraph. */
const LARGEST_SHARE = 1 / 3;
const PARAGRAPH = 150;

/** Less room than this holds no passage. */
const SMALLEST = 24;

/** Texts are fetched a few at a time, since each can be megabytes long and few will fit. */
const FETCHED_AT_ONCE = 16;

/** The keys of the passages within reach that bear on a query, best first. */
export async function rankPassages(
  lens: Lens,
  matches: ReadonlyMap<number, number>,
  edges: readonly Activated[],
): Promise<number[]> {
  const strengths = new Map(edges.map(({ edge, cued }) => [edge.key, cued]));
  const cited = new Map<number, number>();

  for (const { edge, passage } of await citations(lens, [...strengths.keys()])) {
    raise(cited, passage, FROM_EDGE * (strengths.get(edge) ?? 0));
  }

  // What a colleague shared with the whole organisation is reached through an edge that cites it.
  const found = await passagesByKey(lens, [...matches.keys(), ...cited.keys()], NO_TEXT);
  const reached = found.filter((passage) => isAtHand(lens.viewer, passage) || cited.has(passage.key));
  const direct = new Map(reached.map(({ key }) => [key, (matches.get(key) ?? 0) + (cited.get(key) ?? 0)]));

  const nearby = new Map<number, number>();
  for (const { origin, key, distance } of await neighbours(lens, [...direct.keys()])) {
    raise(nearby, key, (direct.get(origin) ?? 0) * FROM_NEIGHBOUR ** distance);
  }

  const scoreOf = (key: number) => (direct.get(key) ?? 0) + (nearby.get(key) ?? 0);

  return [...new Set([...direct.keys(), ...nearby.keys()])].sort((a, b) => scoreOf(b) - scoreOf(a) || b - a);
}

/** An answer often shares no word with its question, but stands next to it. */
async function neighbours(lens: Lens, origins: readonly number[]) {
  if (origins.length === 0) return [];

  const side = (before: boolean) => sql`(
    select p.key, p.author, p.audience, row_number() over (order by p.key ${before ? sql`desc` : sql`asc`}) as distance
    from memory_passages p
    where p.author = o.author and p.container = o.container and ${admits(lens, "p")}
      and p.key ${before ? sql`<` : sql`>`} o.key
    order by p.key ${before ? sql`desc` : sql`asc`} limit ${NEIGHBOURS})`;

  const found = await rows<{
    origin: number;
    key: number;
    author: string;
    audience: string;
    distance: number;
  }>(
    lens.db,
    sql`select o.key::float8 as origin, near.key::float8 as key, near.author, near.audience, near.distance::int
      from memory_passages o, lateral (${side(true)} union all ${side(false)}) near
      where o.key = any(${keys(origins)})`,
  );

  return found.filter((passage) => isAtHand(lens.viewer, passage));
}

/** The best passages that fit in `room`, in the order in which they were written. */
export async function verbatim(
  lens: Lens,
  ranked: readonly number[],
  wanted: ReadonlySet<string>,
  room: number,
): Promise<Section> {
  const largest = Math.max(PARAGRAPH, room * LARGEST_SHARE);
  const chosen = new Map<number, Block>();
  let left = room - costOf(HEADING);

  for await (const passage of inOrder(lens, ranked)) {
    const block = blockWithin(passage, wanted, Math.min(largest, left));
    if (!block) break;

    chosen.set(passage.key, block);
    left -= costOf(block.text);
  }

  return { heading: HEADING, blocks: [...chosen].sort(([a], [b]) => a - b).map(([, block]) => block) };
}

async function* inOrder(lens: Lens, ranked: readonly number[]): AsyncIterable<Passage> {
  for (let start = 0; start < ranked.length; start += FETCHED_AT_ONCE) {
    const wanted = ranked.slice(start, start + FETCHED_AT_ONCE);
    const passages = await passagesByKey(lens, wanted);

    yield* passages.sort((a, b) => wanted.indexOf(a.key) - wanted.indexOf(b.key));
  }
}

function blockWithin(passage: Passage, wanted: ReadonlySet<string>, room: number): Block | undefined {
  const head = headOf(passage);
  const space = room - costOf(head);

  // The marks at the start of each line take room too, so an excerpt of many short lines must shrink further.
  let text = excerpt(passage.text, wanted, space - 2);
  while (costOf(quoted(text)) > space && text.length > SMALLEST) {
    text = excerpt(text, new Set(), (costOf(text) * 3) / 4);
  }

  const isWhole = text === passage.text;
  if (costOf(quoted(text)) > space || (!isWhole && space < SMALLEST)) return undefined;

  return {
    text: `${head}\n${quoted(text)}`,
    item: { id: passage.ref, text, clarity: isWhole ? "full" : "gist", sources: [passage.ref] },
  };
}

function headOf({ ref, speaker, origin, about, at }: Passage): string {
  const caveat = origin === "outside" ? "(hearsay) " : "";
  const particulars = [speaker ?? origin, dayOf(at), ...(about ? [`about ${about}`] : [])];

  return oneLine(`- ${caveat}[${ref}] ${particulars.join(", ")}`);
}
