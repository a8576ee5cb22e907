import { setTimeout as delay } from "node:timers/promises";
import { and, asc, eq, lte } from "drizzle-orm";
import { noteRevoked } from "../alarms.ts";
import type { Bot } from "../bot.ts";
import { findRoom } from "../rooms.ts";
import { rooms } from "../schema.ts";
import { type Trouble, troubleOf } from "../trouble.ts";
import { catchUp } from "./catching-up.ts";
import { react } from "./reacting.ts";
import { happening } from "./shapes.ts";

const RETRY_MS = 10_000;

/** Takes in what one connection brings, and what was missed before it opened. A conversation's come one at a time. */
export class Reception {
  readonly #bot: Bot;
  readonly #openedAt: Date;
  readonly #onStored: (channel: string) => Promise<void>;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(bot: Bot, onStored: (channel: string) => Promise<void>) {
    this.#bot = bot;
    this.#openedAt = bot.store.clock.now();
    this.#onStored = onStored;
  }

  /** Resolves to whether the envelope may be acknowledged. If not, Slack's retry may fare better. */
  async take(payload: unknown): Promise<boolean> {
    const { data } = happening.safeParse(payload);
    if (data?.team !== this.#bot.workspace.teamId) return true;

    const trouble = await this.#inTurn(data.channel, async () => {
      // What was missed goes first if it can, so that the agent reads in order.
      if (data.kind === "said") await this.#catchUp(data.channel);
      return this.#troubleWith(react(this.#bot, data));
    });

    await this.#onStored(data.channel);
    return trouble === undefined || trouble.kind === "failed";
  }

  /** Goes through the rooms that no process has caught up on since it opened, as fast as Slack allows. */
  async catchUpEverywhere(open: AbortSignal): Promise<void> {
    const { store, onError } = this.#bot;

    for (const { channel } of await store.db.select().from(rooms).orderBy(asc(rooms.caughtUpAt))) {
      while (!open.aborted) {
        const trouble = await this.#inTurn(channel, () => this.#catchUp(channel)).catch(onError);
        if (trouble?.kind !== "later") break;

        await delay(trouble.afterMs ?? RETRY_MS, undefined, { signal: open }).catch(() => {});
      }
    }
  }

  async drained(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  async #catchUp(channel: string): Promise<Trouble | undefined> {
    const isBehind = and(eq(rooms.channel, channel), lte(rooms.caughtUpAt, this.#openedAt));
    const room = await findRoom(this.#bot.store.db, isBehind);

    return room && this.#troubleWith(catchUp(this.#bot, room));
  }

  async #troubleWith(work: Promise<void>): Promise<Trouble | undefined> {
    const trouble = await work.then(() => undefined, troubleOf);
    if (trouble?.kind === "revoked") await noteRevoked(this.#bot, trouble.cause);

    return trouble;
  }

  #inTurn<Outcome>(channel: string, work: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = (this.#queues.get(channel) ?? Promise.resolve()).then(work);
    const ended: Promise<unknown> = outcome
      .catch(() => {})
      .then(() => this.#queues.get(channel) === ended && this.#queues.delete(channel));

    this.#queues.set(channel, ended);
    return outcome;
  }
}
