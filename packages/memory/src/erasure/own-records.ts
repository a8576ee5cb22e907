import { rows } from "@retinue/store/internal";
import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";
import type { Origin } from "../operations.ts";
import { milliseconds } from "../records/parameters.ts";

// An author may erase what they wrote even for a group that they have left, so these queries skip the audience.

interface Own {
  readonly key: number;
  /** Its id in views. */
  readonly id: string;
  readonly text: string;
  readonly recordedAt: number;
  /** Every audience that it has, from the one that it was made for. */
  readonly audiences: readonly string[];
}

export interface OwnPassage extends Own {
  readonly origin: Origin;
  readonly about: string | null;
  readonly container: string;
}

export interface OwnEdge extends Own {
  readonly from: string;
  readonly to: string;
  readonly why: string | null;
  /** The runtime wrote it, from things that it knows for certain. */
  readonly certain: boolean;
}

export interface OwnSummary extends Omit<Own, "id"> {
  readonly container: string;
  readonly ordinal: number;
}

/** The condition is on `p`. */
export function ownPassagesWhere({ db, viewer }: Lens, condition: SQL): Promise<OwnPassage[]> {
  return rows(
    db,
    sql`select p.key::float8 as key, p.ref as id, p.text, p.origin, p.about, p.container, array[p.audience] as audiences,
        ${milliseconds(sql`p.recorded_at`)} as "recordedAt"
      from memory_passages p where p.author = ${viewer.author} and (${condition}) order by p.key`,
  );
}

/** The condition is on `e`. */
export function ownEdgesWhere({ db, viewer }: Lens, condition: SQL): Promise<OwnEdge[]> {
  return rows(
    db,
    sql`select e.key::float8 as key, e.id, e.text, e.why, e.from_ref as "from", e.to_ref as "to",
        e.fingerprint is not null as certain, ${milliseconds(sql`e.recorded_at`)} as "recordedAt",
        e.audience || array(select m.audience from memory_marks m where m.edge = e.key and m.kind = 'shared')
          as audiences
      from memory_edges e where e.author = ${viewer.author} and (${condition}) order by e.key`,
  );
}

/** The condition is on `s`. */
export function ownSummariesWhere({ db, viewer }: Lens, condition: SQL): Promise<OwnSummary[]> {
  return rows(
    db,
    sql`select s.key::float8 as key, s.container, s.ordinal, s.text, array[s.audience] as audiences,
        ${milliseconds(sql`s.recorded_at`)} as "recordedAt"
      from memory_summaries s where s.author = ${viewer.author} and (${condition}) order by s.key`,
  );
}

export function isShared({ viewer }: Lens, { audiences }: Pick<Own, "audiences">): boolean {
  return audiences.some((audience) => audience !== viewer.author);
}

/** What the runtime has told others for certain, such as who was in a group, is not the person's to erase. */
export function isErasable(lens: Lens, edge: Pick<OwnEdge, "certain" | "audiences">): boolean {
  return !edge.certain || edge.audiences[0] === lens.viewer.author;
}

export function keysOf(records: readonly { readonly key: number }[]): number[] {
  return records.map(({ key }) => key);
}
