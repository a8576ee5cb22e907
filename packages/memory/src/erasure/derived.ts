import { rows } from "@retinue/store";
import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { ownVersionsOf } from "../notes/erase.ts";
import { keys, texts } from "../records/parameters.ts";
import { terms } from "../search/terms.ts";
import { codesIn, echoesOf, type Originals } from "./echoes.ts";
import { type Copies, ERASED } from "./erasure.ts";
import type { Named } from "./named.ts";
import {
  distinct,
  keysOf,
  type OwnSummary,
  ownEdgesWhere,
  ownPassagesWhere,
  ownSummariesWhere,
} from "./own-records.ts";

/** All that goes in one erasure. */
export interface Doomed extends Named {
  readonly summaries: readonly OwnSummary[];
  readonly since: Date;
  withoutEchoes(text: string): string;
}

/** Adds the edges and notes that were made from the passages, the agent's answers to them, and whatever repeats either. */
export async function withDerived(lens: Lens, named: Named, copies: Copies): Promise<Doomed> {
  const made = distinct(named.edges, await madeFrom(lens, named));
  const notes = distinct(named.notes, await ownVersionsOf(lens, { passages: keysOf(named.passages) }));
  const since = earliest(lens, [...named.passages, ...made, ...notes]);
  const later = (alias: string) =>
    sql`${sql.identifier(alias)}.recorded_at >= ${since.toISOString()}::timestamptz`;

  const unechoed = echoesOf(await originalsOf(lens, { ...named, edges: made, notes }, copies));
  const echoes = (text: string | null) => text !== null && unechoed(text) !== text;

  const said = await ownPassagesWhere(lens, sql`p.origin = 'agent' and ${later("p")}`);
  const answers = await answersTo(lens, named);
  const passages = distinct(
    named.passages,
    answers,
    said.filter(({ text }) => echoes(text)),
  );

  const learned = await ownEdgesWhere(
    lens,
    sql`e.agent is not null and e.origin <> 'person' and e.fingerprint is null and ${later("e")}`,
  );
  const answered = await madeFrom(lens, { ...named, passages: answers });
  const edges = distinct(
    made,
    answered,
    learned.filter(({ text, why }) => echoes(text) || echoes(why)),
  );

  const read = await firstRead(lens, { ...named, passages });
  const summaries = (await ownSummariesWhere(lens, later("s"))).filter(
    ({ container, recordedAt, text }) => recordedAt >= (read.get(container) ?? Infinity) || echoes(text),
  );

  const whole = new Set([...named.passages, ...answers].map(({ text }) => text.trim()));
  const withoutEchoes = (text: string) => (whole.has(text.trim()) ? ERASED : unechoed(text));

  return { containers: named.containers, passages, edges, notes, summaries, since, withoutEchoes };
}

/** A code that the person has also said in words that stay, such as an order's number, gives nothing away. */
async function originalsOf(
  lens: Lens,
  { passages, edges, notes }: Named,
  copies: Copies,
): Promise<Originals> {
  const stated = edges.filter(({ isCertain }) => !isCertain).flatMap(({ text, why }) => [text, why ?? ""]);
  const unabridged = await copies.wordsOf(passages.map(({ id }) => id));
  const originals = [...[...passages, ...notes].map(({ text }) => text), ...unabridged, ...stated];
  const codes = codesIn(originals);

  const stillSaid = await rows<{ term: string }>(
    lens.db,
    sql`select distinct o.term from memory_postings o join memory_passages p on p.key = o.document
      where o.shelf = ${lens.viewer.person} and o.corpus = 'passage' and o.term = any(${texts(codes)})
        and p.origin = 'person' and p.key not in (select unnest(${keys(keysOf(passages))}))`,
  );
  for (const { term } of stillSaid) codes.delete(term);

  // A sentence that cites an edge says what the edge said.
  return { texts: originals, codes: new Set([...codes, ...edges.flatMap(({ id }) => terms(id))]) };
}

/** What the agent said next, until a person spoke again. An answer retells in words of its own. */
function answersTo(lens: Lens, { passages, containers }: Named) {
  const asked = passages.filter(({ container }) => !containers.includes(container));
  const next = (origin: string, after: SQL) => sql`select min(n.key) as key from memory_passages n
    where (n.author, n.container) = (q.author, q.container) and n.key > ${after} and n.about is null
      and n.origin = ${origin}`;

  return ownPassagesWhere(
    lens,
    sql`p.key in (
      select a.key from memory_passages q,
        lateral (${next("agent", sql`q.key`)}) first, lateral (${next("person", sql`first.key`)}) last,
        memory_passages a
      where q.key = any(${keys(keysOf(asked))}) and q.origin = 'person' and q.about is null
        and (a.author, a.container) = (q.author, q.container) and a.origin = 'agent' and a.about is null
        and a.key >= first.key and (last.key is null or a.key < last.key))`,
  );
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

function earliest({ now }: Lens, records: readonly { readonly recordedAt: number }[]): Date {
  return new Date(records.reduce((first, { recordedAt }) => Math.min(first, recordedAt), now.getTime()));
}
