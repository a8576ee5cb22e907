import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { ownVersionsOf } from "../notes/erase.ts";
import { distinct } from "../records/distinct.ts";
import { keys, texts } from "../records/parameters.ts";
import { terms } from "../search/terms.ts";
import { codesIn, despite, echoesOf, type Originals } from "./echoes.ts";
import type { Copies, Erased } from "./erasure.ts";
import { contentsOf, type Named, NOTHING, together } from "./named.ts";
import {
  isErasable,
  keysOf,
  type OwnPassage,
  type OwnSummary,
  ownEdgesWhere,
  ownPassagesWhere,
  ownSummariesWhere,
} from "./own-records.ts";

type IsEcho = (text: string | null, container?: string) => boolean;

/** All that goes in one erasure. */
export interface Doomed extends Named {
  readonly summaries: readonly OwnSummary[];
  /** Refs of passages that go, whether or not memory holds them. */
  readonly refs: readonly string[];
  readonly since: Date;
  withoutEchoes: Erased["withoutEchoes"];
}

/** Adds what came of the named, the edges and notes that were made from any of it, and whatever repeats it. */
export async function withDerived(
  lens: Lens,
  named: Named,
  refs: readonly string[],
  copies: Copies,
): Promise<Doomed> {
  const sequel = await copies.sequelOf(refs);
  const answers = await ownPassagesWhere(lens, sql`p.ref = any(${texts(sequel.passages)})`);
  const said = together([
    named,
    await contentsOf(lens, sequel.containers),
    { ...NOTHING, passages: answers },
  ]);

  const edges = distinct(said.edges, await madeFrom(lens, said));
  const notes = distinct(said.notes, await ownVersionsOf(lens, { passages: keysOf(said.passages) }));
  const since = earliest(sequel.since ?? lens.now, [...said.passages, ...edges, ...notes]);

  // What the agent said of a task that goes whole is traced to its place. By its words, it would take its likes.
  const told = named.passages.filter(
    (passage) => passage.origin !== "agent" || !isWithin(passage, said.containers),
  );
  const originals = await originalsOf(lens, { ...said, edges, notes }, [
    ...told.map(({ text }) => text),
    ...sequel.words,
  ]);
  const withoutEchoes = redactorOf(originals, await copies.requestsBeside(refs));
  const isEcho: IsEcho = (text, container) => text !== null && withoutEchoes(text, container) !== text;
  const all = together([{ ...said, edges, notes }, await echoesSince(lens, since, isEcho)]);

  const read = await firstRead(lens, all);
  const summaries = (await ownSummariesWhere(lens, recordedSince("s", since))).filter(
    ({ container, recordedAt, text }) => recordedAt >= (read.get(container) ?? Infinity) || isEcho(text),
  );

  return { ...all, summaries, refs: sequel.passages, since, withoutEchoes };
}

/** A job that is asked for each week looks like last week's, and is no echo of it. */
function redactorOf(originals: Originals, requests: ReadonlyMap<string, string>): Erased["withoutEchoes"] {
  const usual = echoesOf(originals);
  const byRequest = new Map<string, typeof usual>();

  return (text, container = "") => {
    const request = requests.get(container);
    if (request === undefined) return usual(text);

    const own =
      byRequest.get(request) ?? (usual(request) === request ? usual : echoesOf(despite(request, originals)));
    byRequest.set(request, own);

    return own(text);
  };
}

/** What the agent has written in its own voice. A fact that rests on other words of the person's stays. */
async function echoesSince(lens: Lens, since: Date, isEcho: IsEcho): Promise<Named> {
  const passages = await ownPassagesWhere(lens, sql`p.origin = 'agent' and ${recordedSince("p", since)}`);
  const notes = await ownVersionsOf(lens, { byAgentSince: since });
  const edges = await ownEdgesWhere(
    lens,
    sql`e.agent is not null and e.origin <> 'person' and ${recordedSince("e", since)}`,
  );

  return {
    ...NOTHING,
    passages: passages.filter(({ text, about, container }) => isEcho(text, about ?? container)),
    edges: edges.filter((edge) => isErasable(lens, edge) && (isEcho(edge.text, edge.to) || isEcho(edge.why))),
    notes: notes.filter(({ text }) => isEcho(text)),
  };
}

function isWithin({ container, about }: OwnPassage, containers: readonly string[]): boolean {
  return containers.includes(container) || (about !== null && containers.includes(about));
}

function recordedSince(alias: string, since: Date): SQL {
  return sql`${sql.identifier(alias)}.recorded_at >= ${since.toISOString()}::timestamptz`;
}

/** A code that the person has also said in words that stay, such as an order's number, gives nothing away. */
async function originalsOf(
  lens: Lens,
  { passages, edges, notes }: Named,
  said: readonly string[],
): Promise<Originals> {
  const stated = edges.filter(({ certain }) => !certain);
  const originals = [
    ...said,
    ...[...stated, ...notes].map(({ text }) => text),
    ...stated.flatMap(({ why }) => why ?? []),
  ];
  const codes = codesIn(originals);

  const stillSaid = await rows<{ term: string }>(
    lens.db,
    sql`select distinct o.term from memory_postings o join memory_passages p on p.key = o.document
      where o.shelf = ${lens.viewer.author} and o.corpus = 'passage' and o.term = any(${texts(codes)})
        and p.origin = 'person' and p.key not in (select unnest(${keys(keysOf(passages))}))`,
  );
  for (const { term } of stillSaid) codes.delete(term);

  // A sentence that cites an edge says what the edge said.
  return { texts: originals, codes: new Set([...codes, ...edges.flatMap(({ id }) => terms(id))]) };
}

/** An edge's sentence came from the sources that it was made with. One that only gained a source later keeps. */
function madeFrom(lens: Lens, { passages }: Named) {
  return ownEdgesWhere(
    lens,
    sql`(e.key, e.recorded_at) in (
      select edge, recorded_at from memory_marks where passage = any(${keys(keysOf(passages))}) and kind = 'cited')`,
  );
}

/** By container, when the first of the passages that sleep has read was recorded. Each summary rewrites the last. */
async function firstRead(lens: Lens, { passages, containers }: Named): Promise<Map<string, number>> {
  const read = await ownPassagesWhere(
    lens,
    sql`p.key = any(${keys(keysOf(passages))}) and (p.container = any(${texts(containers)}) or not exists (
      select from memory_unread u where (u.author, u.container, u.passage) = (p.author, p.container, p.key)))`,
  );

  return new Map(read.toReversed().map(({ container, recordedAt }) => [container, recordedAt]));
}

function earliest(latest: Date, records: readonly { readonly recordedAt: number }[]): Date {
  return new Date(records.reduce((first, { recordedAt }) => Math.min(first, recordedAt), latest.getTime()));
}
