import { type SQL, sql } from "drizzle-orm";
import type { Lens } from "../lens.ts";

export interface Writer extends Lens {
  /** Whether the person writes, or their agent for them. */
  readonly hand: "person" | "agent";
}

/** What a new record says about itself. The rest of its provenance comes from the writer. */
export interface Stamp {
  readonly audience: string;
  readonly validFrom: Date;
}

export const PROVENANCE: SQL = sql`author, agent, audience, valid_from, recorded_at`;

/** The values for `PROVENANCE`, from a row named `given` that has the fields of a `Stamp`. */
export function provenance({ viewer, hand, now }: Writer): SQL {
  const agent = hand === "agent" ? viewer.agent : null;

  return sql`${viewer.author}::text, ${agent}::text, given.audience, given."validFrom",
    ${now.toISOString()}::timestamptz`;
}

/** One author's batches, sleeps and erasures take turns, each until its transaction ends. */
export async function takeTurn({ db, viewer }: Writer): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtextextended(${`memory ${viewer.author}`}, 0))`);
}
