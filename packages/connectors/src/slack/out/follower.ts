import { awaitsAnswer, feedAfter, feedLength, onFeedGrown } from "@retinue/harness/internal/office";
import { Patrol } from "@retinue/store/internal";
import { and, eq, lt, not, sql } from "drizzle-orm";
import type { ConnectorParts } from "../../connector.ts";
import { findRoom, isDirect } from "../rooms.ts";
import { posts, rooms } from "../schema.ts";
import { after, cargoOf } from "./choosing.ts";
import { addParcel } from "./parcel.ts";

const LOOK_MS = 2000;

/**
 * Turns the feeds of linked members and channels into parcels. A look is two queries, however many there are, and any
 * number of processes may look at once.
 */
export class Follower {
  readonly #parts: ConnectorParts;
  readonly #watched = new Map<string, () => void>();
  readonly #patrol: Patrol;

  constructor(parts: ConnectorParts) {
    this.#parts = parts;
    this.#patrol = new Patrol({ look: () => this.#look(), restMs: () => LOOK_MS, onError: parts.onError });
  }

  start(): void {
    this.#patrol.start();
  }

  async close(): Promise<void> {
    await this.#patrol.close();
    for (const unsubscribe of this.#watched.values()) unsubscribe();
  }

  /** Someone is writing in this conversation, so its answers shouldn't wait for the next look. */
  async attend(channel: string): Promise<void> {
    const { db, signals } = this.#parts.store;
    const { ownerId } = (await findRoom(db, eq(rooms.channel, channel))) ?? {};
    const rouse = (): void => this.#patrol.rouse();

    if (ownerId && !this.#watched.has(ownerId))
      this.#watched.set(ownerId, onFeedGrown(signals, ownerId, rouse));
    rouse();
  }

  async #look(): Promise<void> {
    const { store, onError } = this.#parts;
    await this.#closeButtons();

    const isBehind = lt(rooms.feedMark, feedLength(rooms.ownerId));
    for (const { id } of await store.db.select({ id: rooms.id }).from(rooms).where(isBehind))
      await this.#advance(id).catch(onError);
  }

  /** The mark moves in the transaction that adds the parcels. */
  async #advance(roomId: string): Promise<void> {
    const { store, outbox } = this.#parts;
    const its = eq(rooms.id, roomId);

    await store.db.transaction(async (tx) => {
      let [room] = await tx.select().from(rooms).where(its).for("no key update");
      if (!room) return;

      // Read first: if no event turns up below it, the last ones have been erased.
      const [end] = await tx
        .select({ length: feedLength(room.ownerId) })
        .from(rooms)
        .where(its);
      const events = await feedAfter(tx, room.ownerId, room.feedMark);

      for (const event of events) {
        room = after(room, event);
        const sender = isDirect(room) ? undefined : event.agent;
        for (const cargo of await cargoOf(tx, room, event)) await addParcel(outbox, tx, room, cargo, sender);
      }

      const feedMark = events.at(-1)?.number ?? end?.length;
      await tx.update(rooms).set({ feedMark, elsewhereUntil: room.elsewhereUntil }).where(its);
    });

    outbox.announce();
    this.#patrol.rouse();
  }

  /** An approval may be answered from anywhere, and that of a channel's task leaves no event in its owner's feed. */
  async #closeButtons(): Promise<void> {
    const { store, outbox } = this.#parts;
    const areStale = and(sql`${posts.isOpen}`, not(awaitsAnswer(posts.subject)));
    if ((await store.db.$count(posts, areStale)) === 0) return;

    await store.db.transaction(async (tx) => {
      const closed = await tx.update(posts).set({ isOpen: false }).where(areStale).returning();

      for (const { roomId, subject } of closed) {
        const room = await findRoom(tx, eq(rooms.id, roomId));
        if (room) await addParcel(outbox, tx, room, { kind: "verdict", id: subject });
      }
    });
    outbox.announce();
  }
}
