import { defaults } from "../defaults.ts";
import { isAtHand, type Lens } from "../lens.ts";
import { similar } from "../meaning/similar.ts";
import { edgesByKey } from "../records/edges.ts";
import { namingsByKey } from "../records/labels.ts";
import { NO_TEXT } from "../records/parameters.ts";
import { passagesByKey } from "../records/passages.ts";
import { tellingTerms } from "../search/common-words.ts";
import { fuse } from "../search/fuse.ts";
import { bestOf, type Hit, search } from "../search/search.ts";
import { type Cue, positionOf } from "./activate.ts";
import { raise } from "./graph.ts";
import { centred } from "./subjects.ts";

/** Retired edges and those out of reach match too, so more are fetched than could be shown. */
const MATCHES_PER_BREADTH = 3;
const DEPTH_PER_BREADTH = 8;

/** Nobody asked for what a cue brings, so it must be nearer in meaning than what recall accepts. */
const MEANING = { weight: 0.7, floor: 0.35, depth: 2_000 };

/** What the words of a message point at. One with only common words costs no query. */
export async function cueOf(lens: Lens, text: string, breadth: number): Promise<Cue> {
  const { cue, terms, names } = await pointedAt(lens, text, breadth);

  return centred(cue, { terms: new Set(terms), names, position: positionOf(lens.viewer) });
}

/** The same for a text that has no one subject, such as a stretch of conversation. */
export async function wideCueOf(lens: Lens, text: string, breadth: number): Promise<Cue> {
  return (await pointedAt(lens, text, breadth)).cue;
}

async function pointedAt(lens: Lens, text: string, breadth: number) {
  const terms = tellingTerms(text);
  const byWords = await search(lens, {
    terms,
    corpora: ["edge", "name", "mention"],
    depth: breadth * DEPTH_PER_BREADTH,
  });
  const byMeaning =
    terms.length === 0 ? [] : await similar(lens, { text, corpora: ["edge", "mention"], ...MEANING });
  const hits = fuse({ hits: byWords, weight: 1 }, { hits: byMeaning, weight: MEANING.weight });

  return { terms, ...(await resolve(lens, hits, breadth)) };
}

export async function cueOfHits(lens: Lens, hits: readonly Hit[], breadth: number): Promise<Cue> {
  return (await resolve(lens, hits, breadth)).cue;
}

async function resolve(lens: Lens, hits: readonly Hit[], breadth: number) {
  const matches = bestOf(hits, "edge", breadth * MATCHES_PER_BREADTH);
  const names = bestOf(hits, "name", breadth);
  const mentions = bestOf(hits, "mention", breadth);

  const [matched, namings, passages] = await Promise.all([
    edgesByKey(lens, [...matches.keys()]),
    namingsByKey(lens, [...names.keys()]),
    passagesByKey(lens, [...mentions.keys()], NO_TEXT),
  ]);

  const edges = matched.filter((edge) => edge.holds);
  const nodes = new Map<string, number>();

  for (const { key, node } of namings) raise(nodes, node, names.get(key) ?? 0);

  for (const passage of passages) {
    if (passage.about && isAtHand(lens.viewer, passage))
      raise(nodes, passage.about, mentions.get(passage.key) ?? 0);
  }

  // Everything hangs on the viewer, so naming them would raise it all.
  for (const node of positionOf(lens.viewer).keys()) nodes.delete(node);

  // Weak is measured against what may be shown, so that a strong match that is retired silences nothing.
  const atHand = edges.filter((edge) => isAtHand(lens.viewer, edge)).map(({ key }) => matches.get(key) ?? 0);
  const least = defaults.matchThreshold * Math.max(0, ...atHand, ...nodes.values());

  const cue: Cue = {
    nodes: new Map([...nodes].filter(([, score]) => score >= least)),
    edges: edges.filter(({ key }) => (matches.get(key) ?? 0) >= least),
    matches: new Map([...matches].filter(([, score]) => score >= least)),
    steps: lens.viewer.tuning.steps,
  };

  return { cue, names: namings };
}
