import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import { admits, type Lens } from "../lens.ts";
import { json, milliseconds, texts } from "../records/parameters.ts";
import { type Place, placesAmong } from "./address.ts";

/** A note as it stands at the time in question. `key` and `id` are its version's. Times are in milliseconds. */
export interface Current extends Place {
  readonly key: number;
  readonly id: string;
  readonly text: string;
  readonly about: readonly string[];
  readonly author: string;
  readonly agent: string | null;
  readonly origin: "person" | "agent";
  readonly writtenAt: number;
  readonly checkedAt: number;
  readonly archived: boolean;
  readonly subscribed: boolean;
  /** Of the last entry that wrote, archived or restored it. */
  readonly changedAt: number;
  readonly changedBy: "person" | "agent";
  /** Whether a later change was passed over, for not being accepted. */
  readonly hasUnaccepted: boolean;
}

/** The condition that the entry under `alias` exists for this viewer, at the time in question. */
export function exists(lens: Lens, alias: string): SQL {
  if (!lens.asOf) return admits(lens, alias);

  return sql`${admits(lens, alias)} and ${sql.identifier(alias)}.valid_from <= ${lens.asOf.toISOString()}::timestamptz`;
}

/**
 * The visible notes at some places, in the order of `rank`. All notes are read through here. `places` selects
 * `audience`, `path`, `rank` and `accepted`: if that is not null, only a person's word counts after that key.
 */
export function currentWhere(lens: Lens, places: SQL, text: SQL = sql`v.text`): Promise<Current[]> {
  const ofNote = sql`n.audience = place.audience and n.path = place.path and ${exists(lens, "n")}`;
  const counts = sql`(place.accepted is null or n.key <= place.accepted or ${isPersonsWord(lens, "n")})`;
  const latest = (kinds: SQL) =>
    sql`select * from memory_note_entries n where ${ofNote} and ${kinds} and ${counts} order by n.key desc limit 1`;

  return rows<Current>(
    lens.db,
    sql`select v.key::float8 as key, v.id, v.audience, v.path, ${text} as text, v.about, v.author, v.agent,
        case when ${isPersonsWord(lens, "v")} then 'person' else 'agent' end as origin,
        ${milliseconds(sql`v.recorded_at`)} as "writtenAt",
        ${milliseconds(sql`greatest(v.recorded_at, confirmed.at)`)} as "checkedAt",
        change.kind = 'archived' as archived, ${isSubscribed(lens, "v")} as subscribed,
        ${milliseconds(sql`change.recorded_at`)} as "changedAt", change.origin as "changedBy",
        (select min(n.key) from memory_note_entries n
          where ${ofNote} and n.key > change.key and n.kind <> 'confirmed') is not null as "hasUnaccepted"
      from (${places}) place,
        lateral (${latest(sql`n.kind = 'written'`)}) v,
        lateral (${latest(sql`n.kind <> 'confirmed'`)}) change,
        lateral (
          select max(n.recorded_at) as at from memory_note_entries n
          where n.follows = v.id and n.kind = 'confirmed' and ${exists(lens, "n")} and ${counts}
        ) confirmed
      order by place.rank`,
  );
}

/** In the order given. */
export async function currentAt(lens: Lens, places: readonly Place[], text?: SQL): Promise<Current[]> {
  if (places.length === 0) return [];

  const given = places.map(({ audience, path }, rank) => ({ audience, path, rank }));

  return currentWhere(
    lens,
    sql`select * from jsonb_to_recordset(${json(given)}) given(audience text, path text, rank int, accepted bigint)`,
    text,
  );
}

/** Where the visible versions with these ids belong, whether or not they are current. */
export async function versionsById(lens: Lens, ids: readonly string[]): Promise<(Place & { id: string })[]> {
  if (ids.length === 0) return [];

  return rows(
    lens.db,
    sql`select n.id, n.audience, n.path from memory_note_entries n
      where n.id = any(${texts(ids)}) and ${exists(lens, "n")} order by n.key`,
  );
}

/** The condition that the note of the entry under `alias` is not archived. */
export function isLive(lens: Lens, alias: string): SQL {
  const entry = sql.identifier(alias);

  return sql`(select c.kind from memory_note_entries c
    where c.audience = ${entry}.audience and c.path = ${entry}.path and c.kind <> 'confirmed' and ${exists(lens, "c")}
    order by c.key desc limit 1) <> 'archived'`;
}

/** The condition that the entry under `alias` is its note's current version. */
export function isCurrent(lens: Lens, alias: string): SQL {
  const entry = sql.identifier(alias);

  return sql`${entry}.key = (select max(c.key) from memory_note_entries c
    where c.audience = ${entry}.audience and c.path = ${entry}.path and c.kind = 'written' and ${exists(lens, "c")})`;
}

/** The condition that the viewer subscribes to the note of the entry under `alias`. */
export function isSubscribed(lens: Lens, alias: string): SQL {
  const entry = sql.identifier(alias);

  const own = sql`(select s.subscribed from memory_note_subscriptions s
    where ${isViewers(lens)} and s.note_audience = ${entry}.audience and s.path = ${entry}.path
    order by s.key desc limit 1) is true`;
  const given = givenSubscriptions(lens).map(({ audience, path }) => `${path}@${audience}`);

  return given.length === 0
    ? own
    : sql`(${own} or ${entry}.path || '@' || ${entry}.audience = any(${texts(given)}))`;
}

/** The subscriptions that come with the agent, wherever it is. */
export function givenSubscriptions(lens: Lens): Place[] {
  return placesAmong(lens, lens.viewer.subscriptions);
}

/** The condition that the subscription `s` is this viewer's. */
export function isViewers(lens: Lens): SQL {
  return sql`s.author = ${lens.viewer.author} and s.reader = ${lens.viewer.agent} and ${admits(lens, "s")}`;
}

function isPersonsWord(lens: Lens, alias: string): SQL {
  const entry = sql.identifier(alias);

  return sql`(${entry}.origin = 'person' or (select min(c.key) from memory_note_entries c
    where c.follows = ${entry}.id and c.kind = 'confirmed' and c.origin = 'person' and ${exists(lens, "c")}) is not null)`;
}
