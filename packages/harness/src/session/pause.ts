import type { Database, Store } from "@retinue/store";
import { type SQL, sql } from "drizzle-orm";
import { pauses } from "../schema.ts";

/** The switch that stops every session in every process. Messages are still stored, and it outlasts a restart. */
export interface Pause {
  /** Undefined while work goes on. */
  since(): Promise<Date | undefined>;
  /** Model calls and commands that are under way are cut short. Doing either again changes nothing. */
  begin(): Promise<void>;
  end(): Promise<void>;
}

export const PAUSE_TOPIC = "pause";

export const isPaused: SQL<boolean> = sql`exists (select from ${pauses})`;

export function pauseOf({ db, clock, signals }: Store): Pause {
  return {
    since: () => pausedSince(db),

    async begin() {
      await db.insert(pauses).values({ since: clock.now() }).onConflictDoNothing();
      signals.publish(PAUSE_TOPIC, "");
    },

    async end() {
      await db.delete(pauses);
    },
  };
}

export async function pausedSince(db: Database): Promise<Date | undefined> {
  const [row] = await db.select().from(pauses);
  return row?.since;
}
