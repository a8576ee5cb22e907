import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { admits, chosenAudience, type Lens, nodeOf, shelvesOf } from "../lens.ts";
import type { Origin, PassageOperation } from "../operations.ts";
import { entryOf, insertPostings } from "../search/postings.ts";
import { personIn } from "../standpoint.ts";
import { ownKeys } from "./own-key.ts";
import { json, keys, milliseconds, texts } from "./parameters.ts";
import { PROVENANCE, provenance, type Stamp, type Writer } from "./provenance.ts";

export interface NewPassage extends Stamp {
  readonly ref: string;
  readonly container: string;
  readonly speaker: string | null;
  readonly origin: Origin;
  readonly about: string | null;
  readonly text: string;
}

export interface Passage extends Omit<NewPassage, "validFrom"> {
  readonly key: number;
  readonly author: string;
  readonly at: number;
}

export interface Source {
  readonly ref: string;
  readonly in: string;
  readonly speaker?: string;
  readonly origin: Origin;
  readonly at: Date;
  readonly text: string;
}

const monthAndYear = new Intl.DateTimeFormat("en", { month: "long", year: "numeric", timeZone: "UTC" });

export function newPassage(lens: Lens, subject: string, passage: PassageOperation): NewPassage {
  return {
    ref: passage.ref,
    container: passage.in ?? passage.ref,
    speaker: passage.speaker ?? null,
    origin: passage.origin,
    about: passage.about === undefined ? null : nodeOf(lens.viewer, passage.about),
    text: passage.text,
    audience: chosenAudience(lens, subject, passage.audience),
    validFrom: passage.at === undefined ? lens.now : new Date(passage.at),
  };
}

/** Stores and indexes passages, in order, and queues them for sleep. Resolves to the refs that were taken, and so skipped. */
export async function writePassages(writer: Writer, passages: readonly NewPassage[]): Promise<string[]> {
  if (passages.length === 0) return [];

  const firstOfEach = new Map(passages.toReversed().map((passage) => [passage.ref, passage]));
  const given = passages
    .filter((passage) => firstOfEach.get(passage.ref) === passage)
    .map((passage, place) => ({ ...passage, place, entry: indexEntry(writer, passage) }));

  const taken = await rows<{ ref: string }>(
    writer.db,
    sql`
    with given as (
      select * from jsonb_to_recordset(${json(given)}) as given(
        place int, ref text, container text, speaker text, origin text, about text, text text,
        audience text, "validFrom" timestamptz, entry jsonb)
    ), written as (
      insert into memory_passages (ref, container, speaker, origin, about, text, ${PROVENANCE})
      select ref, container, speaker, origin, about, text, ${provenance(writer)} from given order by place
      on conflict (author, ref) do nothing
      returning key, author, container, ref
    ), queued as (
      insert into memory_unread (author, container, passage) select author, container, key from written
    ), indexed as (
      ${insertPostings(sql`select key, entry from written join given using (ref)`)}
    )
    select ref from given except select ref from written`,
  );

  return taken.map(({ ref }) => ref);
}

function indexEntry({ viewer }: Lens, passage: NewPassage) {
  const shelves = shelvesOf(viewer, passage.audience);
  const whoAndWhen = `${passage.speaker ?? ""} ${monthAndYear.format(passage.validFrom)}`;

  return passage.about === null
    ? entryOf(shelves, ["passage"], passage.text, whoAndWhen)
    : entryOf(shelves, ["passage", "mention"], passage.text, whoAndWhen);
}

const BY = " by ";

/** A ref belongs to its author, so to anyone else a passage's id as an item names the author too. */
export function colleaguesIdOf(ref: string, author: string): string {
  return `${ref}${BY}${personIn(author)}`;
}

export function itemIdOf({ viewer }: Lens, { ref, author }: Pick<Passage, "ref" | "author">): string {
  return author === viewer.author ? ref : colleaguesIdOf(ref, author);
}

/** The refs that an item's id may stand for. */
export function refsIn(id: string): string[] {
  return id.includes(BY) ? [id, id.slice(0, id.lastIndexOf(BY))] : [id];
}

/** The fields of a `Passage`, from a row named `p`. */
export function passageColumns(text: SQL = sql`p.text`): SQL {
  return sql`p.key::float8 as key, p.ref, p.container, p.speaker, p.origin, p.about, ${text} as text,
    p.author, p.audience, ${milliseconds(sql`p.valid_from`)} as at`;
}

/** The viewer's own passages, by ref. */
export async function ownPassages(lens: Lens, refs: readonly string[]): Promise<Map<string, Passage>> {
  if (refs.length === 0) return new Map();

  const found = await rows<Passage>(
    lens.db,
    sql`select ${passageColumns()} from memory_passages p
      where p.key = any(${ownKeys(lens, "memory_passages", texts(new Set(refs)))})`,
  );

  return new Map(found.map((passage) => [passage.ref, passage]));
}

/** The latest passages of the conversation that one of the viewer's own is in, oldest first. */
export async function latestBeside(lens: Lens, { container }: Passage, most: number): Promise<Passage[]> {
  const latest = await rows<Passage>(
    lens.db,
    sql`select ${passageColumns()} from memory_passages p
      where p.author = ${lens.viewer.author} and p.container = ${container} order by p.key desc limit ${most}`,
  );

  return latest.reverse();
}

export async function passagesByKey(lens: Lens, wanted: readonly number[], text?: SQL): Promise<Passage[]> {
  if (wanted.length === 0) return [];

  return rows<Passage>(
    lens.db,
    sql`select ${passageColumns(text)} from memory_passages p
      where p.key = any(${keys(wanted)}) and ${admits(lens, "p")} order by p.key`,
  );
}

export function sourceOf({ ref, container, speaker, origin, at, text }: Passage): Source {
  return { ref, in: container, speaker: speaker ?? undefined, origin, at: new Date(at), text };
}
