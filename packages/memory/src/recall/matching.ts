import { sql } from "drizzle-orm";
import { isAtHand, type Lens } from "../lens.ts";
import { similar } from "../meaning/similar.ts";
import { edgesByKey } from "../records/edges.ts";
import { NO_TEXT } from "../records/parameters.ts";
import { passagesByKey } from "../records/passages.ts";
import { tellingTerms } from "../search/common-words.ts";
import { fuse } from "../search/fuse.ts";
import { bestOf, type Hit, search } from "../search/search.ts";
import { terms } from "../search/terms.ts";

/** Beside the query's own words, which have 1. */
const FROM_MEANING = 0.7;
const FROM_FEEDBACK = 0.4;

const WORDS_DEPTH = 1_000;
const MEANING_DEPTH = 20_000;
const MEANING_FLOOR = 0.15;

/** Feedback searches for so many terms, from the start of so many of the best hits. */
const FEEDBACK = { hits: 5, characters: 1_000, terms: 24, depth: 250 };

/** Speakers are looked for among this many of the best passages. */
const FOR_SPEAKERS = 100;

interface Question {
  readonly text: string;
  readonly wanted: ReadonlySet<string>;
  readonly feedback: boolean;
}

/** The documents that bear on a query: by its words, by its meaning, and by the words of its best answers. */
export async function matching(lens: Lens, { text, wanted, feedback }: Question): Promise<Hit[]> {
  const byWords = await search(lens, {
    terms: [...wanted],
    corpora: ["edge", "name", "mention", "summary", "passage"],
    depth: WORDS_DEPTH,
  });

  const speakers = await speakersOf(lens, byWords);
  const byMeaning = await similar(lens, {
    text: topicOf(text, speakers),
    corpora: ["edge", "mention", "summary", "passage"],
    depth: MEANING_DEPTH,
    floor: MEANING_FLOOR,
  });

  const direct = [
    { hits: byWords, weight: 1 },
    { hits: byMeaning, weight: FROM_MEANING },
  ];
  if (!feedback) return fuse(...direct);

  const byFeedback = await search(lens, {
    terms: await furtherTerms(lens, fuse(...direct), new Set([...wanted, ...speakers])),
    corpora: ["edge", "passage"],
    depth: FEEDBACK.depth,
  });

  return fuse(...direct, { hits: byFeedback, weight: FROM_FEEDBACK });
}

/** The terms of the speakers' names. */
async function speakersOf(lens: Lens, hits: readonly Hit[]): Promise<Set<string>> {
  const passages = await passagesByKey(lens, [...bestOf(hits, "passage", FOR_SPEAKERS).keys()], NO_TEXT);
  const atHand = passages.filter((passage) => isAtHand(lens.viewer, passage));

  return new Set(atHand.flatMap(({ speaker }) => terms(speaker ?? "")));
}

/** Words find a speaker well. To an embedder a name makes all that mentions it seem alike, whatever it is about. */
function topicOf(query: string, speakers: ReadonlySet<string>): string {
  const isName = (word: string) => terms(word).some((term) => speakers.has(term));
  const topic = query.replace(/[\p{L}\p{M}]+(?:['’]s)? ?/gu, (word) => (isName(word) ? "" : word));

  return tellingTerms(topic).length > 0 ? topic : query;
}

/** What the best hits say besides the query, most frequent first. The rest of a list is often worded like them. */
async function furtherTerms(lens: Lens, hits: readonly Hit[], known: ReadonlySet<string>): Promise<string[]> {
  const best = hits.filter(({ corpus }) => corpus === "edge" || corpus === "passage").slice(0, FEEDBACK.hits);
  const keysOf = (corpus: "edge" | "passage") => [...bestOf(best, corpus, FEEDBACK.hits).keys()];

  const edges = (await edgesByKey(lens, keysOf("edge"))).filter((edge) => edge.holds);
  const passages = await passagesByKey(lens, keysOf("passage"), sql`left(p.text, ${FEEDBACK.characters})`);

  // What needs a walk may be out of reach, and then its words must not steer the search.
  const said = [...edges, ...passages].filter((record) => isAtHand(lens.viewer, record));
  const counts = new Map<string, number>();

  for (const term of said.flatMap(({ text }) => tellingTerms(text))) {
    if (!known.has(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  }

  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, FEEDBACK.terms)
    .map(([term]) => term);
}
