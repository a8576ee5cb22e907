import type { Harness } from "@retinue/harness/internal";
import { type Change, pausedSince } from "@retinue/harness/internal/office";
import type { Database, Store } from "@retinue/store";
import { type Given, LULL_MS, Patrol, prebuilt } from "@retinue/store/internal";
import { Mutex } from "async-mutex";
import { and, isNull, lte } from "drizzle-orm";
import { union } from "drizzle-orm/pg-core";
import { endCoversThatAreOver, isOver } from "../cover/ending.ts";
import { covers } from "../cover/schema.ts";
import { checkWorklist, nextDate } from "./checking.ts";
import { readCalendar } from "./coming-due.ts";
import { DefinedEntries } from "./defined.ts";
import { openLetters } from "./delivery.ts";
import type { Holder } from "./holder.ts";
import { LETTERS_TOPIC } from "./letters.ts";
import { calendar, items, letters } from "./schema.ts";

interface RoundsOptions {
  readonly store: Store;
  readonly harness: Pick<Harness, "visit">;
  onError(error: unknown): void;
}

const ROUND_MS = 2000;
const AFTER_FAULT_MS = 30_000;

const withAnythingDue = prebuilt((db, { now }: Given<{ now: Date }>) =>
  union(
    holdersIn(db, letters),
    holdersIn(db, covers).where(isOver(now)),
    holdersIn(db, calendar).where(lte(calendar.nextAt, now)),
    holdersIn(db, items).where(and(isNull(items.closedAt), lte(nextDate, now))),
  ),
);

/**
 * Visits each conversation that has a letter, or something whose time has come. All that it knows is in the
 * database, and it acts under the conversation's lock, so any number of processes may go round, or none for a week.
 */
export class Rounds {
  readonly #options: RoundsOptions;
  readonly #defined: DefinedEntries;
  readonly #turn = new Mutex();
  readonly #patrol: Patrol;
  /** When each conversation that has met a fault may be visited again. */
  readonly #restUntil = new Map<string, number>();

  constructor(options: RoundsOptions) {
    this.#options = options;
    this.#defined = new DefinedEntries(options.store);
    this.#patrol = new Patrol({
      look: () => this.once(),
      restMs: () => ROUND_MS,
      onError: options.onError,
      rousedBy: { signals: options.store.signals, topic: LETTERS_TOPIC },
      dozesWith: options.store.signals,
    });
  }

  /** Starting again does nothing. */
  start(): void {
    this.#patrol.start();
  }

  /** Resolves once all that is due at this moment, and whatever letters that leads to, has reached its inbox. */
  once(): Promise<void> {
    return this.#turn.runExclusive(async () => {
      await this.#defined.update();
      while (await this.#visitAll());
    });
  }

  async close(): Promise<void> {
    await this.#patrol.close();
    await this.#turn.waitForUnlock();
  }

  /** Resolves to whether there was any to visit. */
  async #visitAll(): Promise<boolean> {
    const { harness, onError } = this.#options;
    const { db, clock } = this.#options.store;
    const now = clock.now();

    // So that nothing comes due in the middle of a doze.
    const soon = await withAnythingDue(db, { now: new Date(now.getTime() + LULL_MS + ROUND_MS) });
    if (soon.length === 0) return false;
    this.#patrol.stir();

    const waiting = await withAnythingDue(db, { now });
    const isPaused = waiting.length > 0 && (await pausedSince(db)) !== undefined;
    let hasVisited = false;

    for (const { personId, agentId } of isPaused ? await waitingInPause(db, now) : waiting) {
      const key = `${personId} ${agentId}`;
      if (this.#patrol.closing.aborted || Date.now() < (this.#restUntil.get(key) ?? 0)) continue;

      hasVisited = true;
      this.#restUntil.delete(key);
      await harness.visit(personId, agentId, isPaused ? attendInPause : attend).catch((error) => {
        this.#restUntil.set(key, Date.now() + AFTER_FAULT_MS);
        onError(error);
      });
    }
    return hasVisited;
  }
}

function holdersIn(db: Database, table: typeof letters | typeof calendar | typeof items | typeof covers) {
  return db.selectDistinct({ personId: table.personId, agentId: table.agentId }).from(table);
}

/** A pause stops the clock's part, so that it ends in one catch-up as a stop does. */
function waitingInPause(db: Database, now: Date): Promise<Holder[]> {
  return union(holdersIn(db, letters), holdersIn(db, covers).where(isOver(now)));
}

/** An answer that has come is read before its follow-up is given up, and a duty's new time before its old one is checked. */
async function attend(change: Change): Promise<void> {
  await attendInPause(change);
  await readCalendar(change);
  await checkWorklist(change);
}

/** A cover ends on time even then, since access ends with it. What it has due by now is the giver's again. */
async function attendInPause(change: Change): Promise<void> {
  await endCoversThatAreOver(change);
  await openLetters(change);
}
