import { sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { distinct } from "../records/distinct.ts";
import { type Edge, edgesByKey, edgesWhere } from "../records/edges.ts";
import { namesOf, namingsByKey } from "../records/labels.ts";
import { landmarksOf } from "../records/landmarks.ts";
import { texts } from "../records/parameters.ts";
import { idOf } from "../records/refs.ts";
import { queryTerms } from "../search/common-words.ts";
import { bestOf, search } from "../search/search.ts";
import { terms } from "../search/terms.ts";

/** What a person has on one subject, in their own name. */
export interface Dossier {
  /** The nodes that the subject means. */
  readonly nodes: readonly NamedNode[];
  /** Those that hold and that someone stated: first those about the subject, then those one step further out. */
  readonly facts: readonly DossierFact[];
}

export interface NamedNode {
  readonly ref: string;
  readonly name?: string | undefined;
}

export interface DossierFact extends Pick<Edge, "id" | "kind" | "text" | "why" | "standing"> {
  readonly from: NamedNode;
  readonly to: NamedNode;
  readonly isDirect: boolean;
}

/** Words, or a node's ref. */
export type Subject = { readonly words: string } | { readonly ref: string };

const DEPTH = 1000;

export async function dossierOf(lens: Lens, subject: Subject): Promise<Dossier> {
  const landmarks = await landmarksOf(lens);
  const withAliases = (refs: string[]) => refs.flatMap((ref) => landmarks.refsOf(landmarks.standIn(ref)));

  const { named, mentions } = await matchesOf(lens, await wordsOf(lens, subject));
  const nodes = [...new Set(withAliases("ref" in subject ? [subject.ref] : named))];
  const direct = [...(await factsAt(lens, nodes)), ...mentions];

  // All that the person knows is one step from the person.
  const leadsOn = (ref: string) =>
    ![lens.viewer.me, lens.viewer.agent].includes(ref) && !landmarks.hubs.has(ref);
  const further = await factsAt(lens, withAliases(endsOf(direct).filter(leadsOn)));

  const facts = distinct(direct, further);
  const directIds = new Set(direct.map(({ id }) => id));
  const names = await namesOf(lens, [...nodes, ...endsOf(facts)]);
  const node = (ref: string): NamedNode => ({ ref, name: names.get(ref) });

  return {
    nodes: nodes.map(node),
    facts: facts.map(({ id, kind, text, why, standing, from, to }) => ({
      ...{ id, kind, text, why, standing },
      from: node(from),
      to: node(to),
      isDirect: directIds.has(id),
    })),
  };
}

async function wordsOf(lens: Lens, subject: Subject): Promise<string> {
  if ("words" in subject) return subject.words;

  return (await namesOf(lens, [subject.ref])).get(subject.ref) ?? idOf(subject.ref);
}

/** The nodes whose names, and the facts whose words, hold every telling word. */
async function matchesOf(lens: Lens, words: string): Promise<{ named: string[]; mentions: Edge[] }> {
  const wanted = queryTerms(words);
  const holdsAll = (text: string) => wanted.every((term) => terms(text).includes(term));

  const hits = await search(lens, { terms: wanted, corpora: ["name", "edge"], depth: DEPTH });
  const namings = await namingsByKey(lens, [...bestOf(hits, "name", DEPTH).keys()]);
  const edges = await edgesByKey(lens, [...bestOf(hits, "edge", DEPTH).keys()]);
  const unnamed = endsOf(edges).filter((ref) => holdsAll(idOf(ref)));

  return {
    named: [...namings.filter(({ name }) => holdsAll(name)).map(({ node }) => node), ...unnamed],
    mentions: edges.filter((edge) => isOwnFact(lens, edge) && holdsAll(`${edge.text} ${edge.why ?? ""}`)),
  };
}

async function factsAt(lens: Lens, nodes: readonly string[]): Promise<Edge[]> {
  const isAt = sql`(e.from_ref = any(${texts(nodes)}) or e.to_ref = any(${texts(nodes)}))`;
  const found = await edgesWhere(lens, sql`e.author = ${lens.viewer.author} and ${isAt}`);

  return found.filter((edge) => isOwnFact(lens, edge));
}

function isOwnFact({ viewer }: Lens, { author, holds, certain }: Edge): boolean {
  return author === viewer.author && holds && !certain;
}

function endsOf(edges: readonly Edge[]): string[] {
  return [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
}
