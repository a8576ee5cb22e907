import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import { keys, milliseconds, storable, texts } from "../records/parameters.ts";
import type { Writer } from "../records/provenance.ts";
import { addressOf, type Place, placeOf, TASKS } from "./address.ts";
import { lock } from "./change.ts";
import { currentAt } from "./current.ts";
import { relink } from "./links.ts";
import { reindex } from "./search.ts";

export interface OwnVersion extends Place {
  readonly key: number;
  readonly id: string;
  readonly text: string;
  readonly recordedAt: number;
}

/** Which versions in the viewer's own name, even in a group that they have left. */
export type Versions =
  /** Those of one note, and of none below it. */
  | { readonly address: string }
  /** Those that came from some passages, by key. */
  | { readonly passages: readonly number[] }
  /** Those of the notes that hold some tasks' decisions, by the tasks' refs. */
  | { readonly tasks: readonly string[] }
  /** Those that the agent has written since a time. */
  | { readonly byAgentSince: Date }
  | { readonly everything: "private" | "all" };

export function ownVersionsOf(lens: Lens, which: Versions): Promise<OwnVersion[]> {
  return rows<OwnVersion>(
    lens.db,
    sql`select key::float8, id, audience, path, text, ${milliseconds(sql`recorded_at`)} as "recordedAt"
      from memory_note_entries
      where author = ${lens.viewer.author} and kind = 'written' and ${isNamed(lens, which)} order by key`,
  );
}

/**
 * A note falls back to the latest version that remains. Resolves to the keys of these versions' links, which the
 * caller must remove. The writer's database must be a transaction.
 */
export async function eraseVersions(writer: Writer, doomed: readonly OwnVersion[]): Promise<number[]> {
  // In one order, so that two erasures at once can't deadlock.
  for (const audience of new Set(doomed.map(({ audience }) => audience).sort())) await lock(writer, audience);

  const links = await forgetLinks(writer, doomed);
  for (const [place, versions] of byNote(doomed)) await deleteVersions(writer, place, versions);

  return links;
}

export async function eraseSubscriptions({ db, viewer }: Lens): Promise<void> {
  await db.execute(sql`delete from memory_note_subscriptions where author = ${viewer.author}`);
}

function isNamed(lens: Lens, which: Versions): SQL {
  if ("passages" in which) return sql`sources && ${keys(which.passages)}`;
  if ("tasks" in which) return sql`about && ${texts(which.tasks)} and starts_with(path, ${`${TASKS}/`})`;
  if ("byAgentSince" in which) {
    return sql`agent is not null and recorded_at >= ${which.byAgentSince.toISOString()}::timestamptz`;
  }
  if ("everything" in which) return which.everything === "all" ? sql`true` : sql`audience = author`;

  const { audience, path } = placeOf(lens, which.address);

  return sql`audience = ${storable(audience)} and path = ${path}`;
}

function byNote(versions: readonly OwnVersion[]): Iterable<[Place, OwnVersion[]]> {
  const notes = new Map<string, [Place, OwnVersion[]]>();

  for (const version of versions) {
    const note = notes.get(addressOf(version)) ?? [version, []];
    note[1].push(version);
    notes.set(addressOf(version), note);
  }

  return notes.values();
}

async function deleteVersions(writer: Writer, place: Place, versions: readonly OwnVersion[]): Promise<void> {
  const { audience, path } = place;
  const asAudience = { ...writer, audiences: [audience] };
  const ids = texts(versions.map(({ id }) => id));
  const [before] = await currentAt(asAudience, [place]);

  await writer.db.execute(sql`
    delete from memory_note_entries where id = any(${ids}) or (follows = any(${ids}) and kind = 'confirmed')`);

  const [after] = await currentAt(asAudience, [place]);
  await reindex(asAudience, before, after);
  await relink(asAudience, place, after);
  if (after) return;

  // Its path is the author's words too, and a note that is started there later must inherit no subscriber.
  await writer.db.execute(sql`
    with entries as (delete from memory_note_entries where audience = ${audience} and path = ${path})
    delete from memory_note_subscriptions where note_audience = ${audience} and path = ${path}`);
}

/** Resolves to the keys of the edges that they had called for. */
async function forgetLinks({ db }: Writer, versions: readonly OwnVersion[]): Promise<number[]> {
  if (versions.length === 0) return [];

  const forgotten = await rows<{ edge: number }>(
    db,
    sql`delete from memory_note_links
      where audience = any(${texts(new Set(versions.map(({ audience }) => audience)))})
        and version = any(${keys(versions.map(({ key }) => key))})
      returning edge::float8`,
  );

  return forgotten.map(({ edge }) => edge);
}
