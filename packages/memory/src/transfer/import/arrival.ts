import { sql } from "drizzle-orm";
import { chosenAudience, type Lens, nodeOf } from "../../lens.ts";
import { type NamedTable, ownKey } from "../../records/own-key.ts";
import { json } from "../../records/parameters.ts";
import type { Writer } from "../../records/provenance.ts";
import type { Header, Stamped } from "../format.ts";

/** What one import knows from batch to batch. */
export interface Importing {
  readonly header: Header | undefined;
  readonly keepAudiences: boolean;
  /** The refs here of those of the file's passages whose own were taken. */
  readonly renamed: Map<string, string>;
  /** By path, the audiences in which the file has a version of a note. */
  readonly notes: Map<string, Set<string>>;
}

/** The importer, within one batch's transaction. */
export interface Arrival extends Writer, Importing {}

/** What became of a batch's records. The rest were left out. */
export interface Tally {
  readonly added: number;
  readonly present: number;
}

export type Fate = "added" | "present" | "left-out";

/** A record's provenance here. */
export interface Provenance {
  readonly audience: string;
  readonly agent: string | null;
  readonly validFrom: Date;
  readonly recordedAt: Date;
}

/** The exporter becomes the importer, and the one's agent the other's. */
export function nodeHere({ viewer, header }: Arrival, ref: string): string {
  if (ref === header?.agent) return viewer.agent;

  return nodeOf(viewer, ref === header?.person ? "me" : ref);
}

export function audienceHere(arrival: Arrival, audience: string): string {
  return chosenAudience(arrival, "import", arrival.keepAudiences ? audience : "private");
}

export function passageHere({ renamed }: Importing, ref: string): string {
  return renamed.get(ref) ?? ref;
}

/** A private record keeps both its times. Others learn of theirs now, since nothing is backdated for them. */
export function provenanceHere(arrival: Arrival, record: Stamped): Provenance {
  const { viewer, now } = arrival;
  const audience = audienceHere(arrival, record.audience);

  return {
    audience,
    agent: record.hand === "agent" ? viewer.agent : null,
    validFrom: new Date(record.validFrom),
    recordedAt: audience === viewer.author ? pastTime(arrival, record.recordedAt) : now,
  };
}

/** The exporter's clock may have been ahead. */
export function pastTime({ now }: Lens, time: string): Date {
  return new Date(Math.min(Date.parse(time), now.getTime()));
}

/** For the writers that take one record at a time. */
export function writerOf(arrival: Arrival, { agent, recordedAt }: Provenance): Arrival {
  return { ...arrival, hand: agent === null ? "person" : "agent", now: recordedAt };
}

/** A batch is written with one time and one hand. This gives each record, named by its id or ref, its own. */
export async function restamp(
  lens: Lens,
  table: NamedTable,
  records: readonly (Provenance & { readonly name: string })[],
): Promise<void> {
  const given = records.map(({ name, agent, recordedAt }) => ({ name, agent, recordedAt }));

  await lens.db.execute(sql`
    with stamps as materialized (
      select ${ownKey(lens, table, sql`given.name`)} as key, agent, "recordedAt"
      from jsonb_to_recordset(${json(given)}) as given(name text, agent text, "recordedAt" timestamptz)
    )
    update ${sql.identifier(table)} r
    set (agent, recorded_at) = (select agent, "recordedAt" from stamps where stamps.key = r.key)
    where r.key = any(array(select key from stamps))`);
}
