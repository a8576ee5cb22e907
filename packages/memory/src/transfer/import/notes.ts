import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import { asSpelled } from "../../lens.ts";
import { MemoryError } from "../../memory-error.ts";
import { type Place, pathOf } from "../../notes/address.ts";
import { append, checkMayChange, held, lock } from "../../notes/change.ts";
import { type Current, isViewers } from "../../notes/current.ts";
import { noteLimits } from "../../notes/limits.ts";
import { isSmall, subscribe } from "../../notes/subscriptions.ts";
import { digest, storable, texts } from "../../records/parameters.ts";
import type { EntryOf } from "../format.ts";
import {
  type Arrival,
  audienceHere,
  type Fate,
  nodeHere,
  passageHere,
  pastTime,
  provenanceHere,
  writerOf,
} from "./arrival.ts";

type NoteEntry = EntryOf<"note">;

/** Throws if the importer may not write it. Every entry must come by here before any is imported. */
export function foreseeNote(arrival: Arrival, { kind, path: written, audience }: NoteEntry): void {
  const path = pathOf(written);

  checkMayChange(arrival, { path, audience: audienceHere(arrival, audience) });
  if (kind === "written") arrival.notes.set(path, (arrival.notes.get(path) ?? new Set()).add(audience));
}

/** In one order, so that an import can't deadlock with another, or with an erasure. */
export async function lockNotes(arrival: Arrival): Promise<void> {
  for (const audience of arrival.audiences.toSorted()) await lock(arrival, audience);
}

/**
 * A note's last entry holds, so one that is older than the note's last entry here is left out. So is a version that
 * would keep a note that the importer subscribes to from loading.
 */
export async function importNoteEntry(arrival: Arrival, entry: NoteEntry): Promise<Fate> {
  const place = placeHere(arrival, entry.path, entry.audience);
  const note = await held(arrival, place);

  const { isPresent, isOutdone, isOfCurrent } = await comparedWithHere(arrival, entry, place, note);
  if (isPresent) return "present";
  if (isOutdone || (entry.kind !== "written" && !isOfCurrent)) return "left-out";

  const { kind, origin, text } = entry;
  if (note?.subscribed && text !== undefined && !isSmall(text)) return "left-out";

  const about = [...new Set(entry.about.map((ref) => nodeHere(arrival, ref)))].sort();
  const sources = entry.sources.map((ref) => passageHere(arrival, ref));
  const occasion = { sources, seen: [], isAskedFor: () => origin === "person" };

  // Even a shared note keeps its date, or one that is stale would arrive as freshly checked.
  const provenance = provenanceHere(arrival, { ...entry, audience: "private" });
  const editor = { ...writerOf(arrival, provenance), occasion };

  await append(editor, place, note, { kind, origin, text, about });
  await arrival.db.execute(sql`
    update memory_note_entries set valid_from = ${timeOf(entry.validFrom)} where key = (
      select max(key) from memory_note_entries where audience = ${place.audience} and path = ${place.path})`);

  return "added";
}

/** To the shared note itself if the importer can see it, and otherwise to their copy. */
export async function importSubscription(arrival: Arrival, entry: EntryOf<"subscription">): Promise<Fate> {
  const { noteAudience } = entry;
  const original = placeAsWritten(arrival, entry.path, noteAudience);
  const hasCopy = !arrival.keepAudiences && arrival.notes.get(original.path)?.has(noteAudience);
  const note =
    (await held(arrival, original)) ??
    (hasCopy ? await held(arrival, placeHere(arrival, entry.path, noteAudience)) : undefined);

  if (note?.subscribed) return "present";

  // To subscribe is to accept the note as it stands, and its subscriber may have been passing over an agent's change.
  if (!note || (noteAudience !== "private" && note.origin === "agent")) return "left-out";
  if (await hasChosenSince(arrival, note, entry.recordedAt)) return "left-out";

  try {
    await subscribe({ ...arrival, now: pastTime(arrival, entry.recordedAt) }, note, undefined);
    return "added";
  } catch (error) {
    if (error instanceof MemoryError) return "left-out";
    throw error;
  }
}

function placeAsWritten(arrival: Arrival, path: string, audience: string): Place {
  const stored = audience === "private" ? arrival.viewer.author : asSpelled(arrival, storable(audience));

  return { path: pathOf(path), audience: stored };
}

/** Two notes that differ only in their audience must not become one by being made private. */
function placeHere(arrival: Arrival, written: string, audience: string): Place {
  const place = { path: pathOf(written), audience: audienceHere(arrival, audience) };
  const hasNamesake = [...(arrival.notes.get(place.path) ?? [])].some((other) => other !== audience);
  if (arrival.keepAudiences || audience === "private" || !hasNamesake) return place;

  const beside = `${place.path}-${audience.replace("group:", "").replace(/[^\p{L}\p{N}]+/gu, "-")}`;
  const fits =
    beside.length <= noteLimits.path && beside.split("/").every(({ length }) => length <= noteLimits.part);

  return { ...place, path: pathOf(fits ? beside : `shared/note-${digest(place.path, audience)}`) };
}

async function comparedWithHere(arrival: Arrival, entry: NoteEntry, place: Place, note: Current | undefined) {
  const { author } = arrival.viewer;
  const original = placeAsWritten(arrival, entry.path, entry.audience);
  const [compared] = await rows<{ isPresent: boolean; isOutdone: boolean; isOfCurrent: boolean }>(
    arrival.db,
    sql`select
      exists (select from memory_note_entries
        where audience = any(${texts([place.audience, original.audience])})
          and path = any(${texts([place.path, original.path])}) and author = ${author} and kind = ${entry.kind}
          and valid_from = ${timeOf(entry.validFrom)} and coalesce(text, '') = ${storable(entry.text ?? "")}
      ) as "isPresent",
      exists (select from memory_note_entries
        where audience = ${place.audience} and path = ${place.path} and valid_from > ${timeOf(entry.validFrom)}
      ) as "isOutdone",
      exists (select from memory_note_entries
        where id = ${note?.id ?? ""} and author = ${author} and valid_from = ${timeOf(entry.versionOf)}
      ) as "isOfCurrent"`,
  );
  if (!compared) throw new Error("A query with no table returned no row");

  return compared;
}

async function hasChosenSince(arrival: Arrival, { audience, path }: Place, time: string): Promise<boolean> {
  const later = await rows(
    arrival.db,
    sql`select 1 from memory_note_subscriptions s where ${isViewers(arrival)}
      and s.note_audience = ${audience} and s.path = ${path} and s.recorded_at >= ${timeOf(time)} limit 1`,
  );

  return later.length > 0;
}

function timeOf(time: string | undefined) {
  return sql`${time === undefined ? null : new Date(time).toISOString()}::timestamptz`;
}
