import type { Database, Store } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import { eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { conversations, pauses, sessions } from "../schema.ts";

/** The switch that stops every session in every process. Messages are still stored, and it outlasts a restart. */
export interface Pause {
  /** Undefined while work goes on. */
  since(): Promise<Date | undefined>;
  /** Whether it is the pause that a restore begins. */
  followsRestore(): Promise<boolean>;
  /** Model calls and commands that are under way are cut short. Doing either again changes nothing. */
  begin(): Promise<void>;
  end(): Promise<void>;
}

/** The scope of the organisation's pause. That of a person's, which stops only their workers, is their id. */
const EVERYONE = "";

/** Beside the organisation's, it marks the pause that a restore begins. */
const RESTORED = "restored";

export const isPaused: SQL<boolean> = isPausedFor(EVERYONE);

const itsPerson = sql`(select ${conversations.personId} from ${conversations} where ${conversations.id} = ${sessions.conversationId})`;

/** For a query of `sessions`. */
export const isSessionPaused: SQL<boolean> = sql`(${isPaused} or (${eq(sessions.role, "worker")} and ${isPausedFor(itsPerson)}))`;

const pauseIn = prebuilt((db, { scope }: Given<{ scope: string }>) =>
  db.select().from(pauses).where(eq(pauses.scope, scope)),
);

export function isPausedFor(scope: string | SQL): SQL<boolean> {
  return sql`exists (select from ${pauses} where ${eq(pauses.scope, scope)})`;
}

/** Where a runner of this person's hears that it may have been paused. */
export function pauseTopics(personId: string): string[] {
  return [EVERYONE, personId].map(topicOf);
}

export function pauseOf({ db, clock, signals }: Store): Pause {
  return {
    since: () => pausedSince(db),
    followsRestore: () => isHeldAsRestored(db),

    async begin() {
      await begin(db, EVERYONE, clock.now());
      signals.publish(topicOf(EVERYONE), "");
    },

    async end() {
      await db.delete(pauses).where(inArray(pauses.scope, [EVERYONE, RESTORED]));
      signals.publish(topicOf(EVERYONE), "");
    },
  };
}

/** Pauses the workers of the conversation's person, or lets them go on. Resolves to whether that changed anything. */
export function pauseWorkers(change: Change, isWanted: boolean): Promise<boolean> {
  const { person, parts } = change.conversation;
  if (!isWanted) return endPause(change.tx, person.id);

  change.afterCommit(() => parts.store.signals.publish(topicOf(person.id), ""));
  return begin(change.tx, person.id, change.now);
}

export async function pausedSince(db: Database, scope: string = EVERYONE): Promise<Date | undefined> {
  const [row] = await pauseIn(db, { scope });
  return row?.since;
}

export async function pauseAsRestored(tx: Database, now: Date): Promise<void> {
  for (const scope of [EVERYONE, RESTORED]) await begin(tx, scope, now);
}

/** Whether work has not been resumed since a restore. The Retinue that was backed up may then be running still. */
export async function isHeldAsRestored(db: Database): Promise<boolean> {
  return (await pausedSince(db, RESTORED)) !== undefined;
}

async function begin(db: Database, scope: string, since: Date): Promise<boolean> {
  return (await db.insert(pauses).values({ scope, since }).onConflictDoNothing().returning()).length > 0;
}

export async function endPause(db: Database, scope: string): Promise<boolean> {
  return (await db.delete(pauses).where(eq(pauses.scope, scope)).returning()).length > 0;
}

function topicOf(scope: string): string {
  return `pause:${scope}`;
}
