import type { Database } from "@retinue/store";
import { type Given, prebuilt } from "@retinue/store/internal";
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Trace } from "../observing/observer.ts";
import { conversations } from "../schema.ts";
import type { Conversation } from "./conversation.ts";
import { announce, appendToFeed, type FeedItem, serviceAgentOf } from "./feed.ts";

/** One transaction on a conversation, its sessions and its tasks. */
export interface Change {
  readonly tx: Database;
  readonly conversation: Conversation;
  readonly now: Date;
  /** The turn or the call that makes it. What is delivered from outside any begins a trace. */
  readonly trace?: Trace;
  /** Adds to the person's live events, in this transaction. */
  emit(item: FeedItem): void;
  /** For wake-ups and hints, which must not run ahead of what they announce. */
  afterCommit(effect: () => void): void;
}

/** An erasure reaches into any conversation that drew on what it erases, so it waits for all changes, and they for it. */
export const ERASURE_LOCK: SQL = sql`hashtext('retinue erasure')`;

/** A condition that is always true, once no erasure is under way. None begins until the transaction ends. */
export const sharesErasureLock: SQL = sql`pg_advisory_xact_lock_shared(${ERASURE_LOCK}) is not null`;

const lock = prebuilt((db, { id }: Given<{ id: string }>) =>
  db
    .select({ id: conversations.id })
    .from(conversations)
    .where(and(eq(conversations.id, id), sharesErasureLock))
    .for("no key update"),
);

/**
 * Every write to a conversation but `Lease.logReply` goes through here, and takes its lock first. A main session and
 * its workers write to each other, so with a lock each they would deadlock. With one, their changes have one
 * order, and a check followed by a write is safe. All the agents in a channel share one.
 *
 * `guard` may reject the change. Its one `prebuilt` query travels with the lock's, and runs once that is held.
 */
export async function change<T>(
  conversation: Conversation,
  work: (change: Change) => Promise<T>,
  guard?: (tx: Database) => Promise<void>,
): Promise<T> {
  const { db, clock } = conversation.parts.store;
  const emitted: FeedItem[] = [];
  const effects: (() => void)[] = [];

  const outcome = await db.transaction(async (tx) => {
    await Promise.all([lock(tx, { id: conversation.venueId }), guard?.(tx)]);

    const current: Change = {
      tx,
      conversation,
      now: clock.now(),
      emit: (item) => emitted.push({ ...item, agent: serviceAgentOf(conversation) }),
      afterCommit: (effect) => effects.push(effect),
    };
    const outcome = await work(current);

    // The feed's lock comes last, so it is never held while waiting for another.
    if (emitted.length > 0) await appendToFeed(tx, conversation.person.id, emitted);
    return outcome;
  });

  for (const effect of effects) effect();
  if (emitted.length > 0) announce(conversation.parts.store.signals, conversation.person.id);
  return outcome;
}
