import { createHash } from "node:crypto";
import { rows } from "@retinue/store/internal";
import { sql } from "drizzle-orm";
import type { Lens } from "../../lens.ts";
import { limits } from "../../operations.ts";
import { ownKeys } from "../../records/own-key.ts";
import { storable, texts } from "../../records/parameters.ts";
import { type NewPassage, writePassages } from "../../records/passages.ts";
import type { EntryOf } from "../format.ts";
import { type Arrival, nodeHere, type Provenance, provenanceHere, restamp, type Tally } from "./arrival.ts";

type Arriving = NewPassage & Provenance;
type Said = Pick<NewPassage, "container" | "origin" | "speaker" | "text">;

const SUFFIX_LENGTH = 12;

/** A passage whose ref holds other words here gets a ref of its own, made from its words, so the same each time. */
export async function importPassages(
  arrival: Arrival,
  entries: readonly EntryOf<"passage">[],
): Promise<Tally> {
  const passages = entries.map((entry) => withRefs(arrivingOf(arrival, entry)));
  const held = await hashesAt(
    arrival,
    passages.flatMap(({ refs }) => refs),
  );
  const fresh: Arriving[] = [];

  for (const { passage, hash, refs, spare } of passages) {
    const twin = refs.find((ref) => held.get(ref) === hash);
    const ref = twin ?? (held.has(storable(passage.ref)) ? spare : storable(passage.ref));

    if (ref !== passage.ref) arrival.renamed.set(passage.ref, ref);
    if (twin === undefined) fresh.push({ ...passage, ref });
    held.set(ref, hash);
  }

  if (fresh.length > 0) await write(arrival, fresh);
  return { added: fresh.length, present: entries.length - fresh.length };
}

/** The same as `hashesAt` gives. */
function hashOf({ container, origin, speaker, text }: Said): string {
  const said = storable([container, origin, speaker ?? "", text].join("\n"));

  return createHash("sha256").update(said).digest("hex").slice(0, SUFFIX_LENGTH);
}

/** Of the viewer's own passages, by ref. The words stay in the database, since they may be long. */
export async function hashesAt(lens: Lens, refs: readonly string[]): Promise<Map<string, string>> {
  const said = sql`concat_ws(chr(10), container, origin, coalesce(speaker, ''), text)`;
  const found = await rows<{ ref: string; hash: string }>(
    lens.db,
    sql`select ref, left(encode(sha256(convert_to(${said}, 'UTF8')), 'hex'), ${SUFFIX_LENGTH}::int) as hash
      from memory_passages where key = any(${ownKeys(lens, "memory_passages", texts(new Set(refs)))})`,
  );

  return new Map(found.map(({ ref, hash }) => [ref, hash]));
}

function arrivingOf(arrival: Arrival, entry: EntryOf<"passage">): Arriving {
  return {
    ref: entry.ref,
    container: entry.in,
    speaker: entry.speaker ?? null,
    origin: entry.origin,
    about: entry.about === undefined ? null : nodeHere(arrival, entry.about),
    text: entry.text,
    ...provenanceHere(arrival, entry),
  };
}

/** Where it may be already. It may also be coming home, from a memory that gave it the spare ref. */
function withRefs(passage: Arriving) {
  const hash = hashOf(passage);
  const suffix = `~${hash}`;
  const first = storable(passage.ref.endsWith(suffix) ? passage.ref.slice(0, -suffix.length) : passage.ref);
  const spare = storable(first.slice(0, limits.ref - suffix.length)) + suffix;

  return { passage, hash, spare, refs: [first, spare] };
}

/** They leave sleep's queue before anyone can see them in it, since reading them would cost model calls. */
async function write(arrival: Arrival, passages: readonly Arriving[]): Promise<void> {
  const written = ownKeys(arrival, "memory_passages", texts(passages.map(({ ref }) => ref)));
  const named = passages.map((passage) => ({ ...passage, name: passage.ref }));

  await writePassages(arrival, passages);
  await restamp(arrival, "memory_passages", named);
  await arrival.db.execute(sql`
    delete from memory_unread where author = ${arrival.viewer.author} and passage = any(${written})`);
}
