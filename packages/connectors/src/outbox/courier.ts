import { notifyMain, oneLine, pausedSince, show } from "@retinue/harness/internal/office";
import { Patrol } from "@retinue/store/internal";
import type { Connector, ConnectorParts, Delivery } from "../connector.ts";
import { type Claim, claim, putOff, record, renew } from "./claims.ts";
import { failureLink, OUTBOX_TOPIC } from "./outbox.ts";

type Parts = Pick<ConnectorParts, "store" | "harness" | "vault" | "onError">;

const AT_ONCE = 16;
const LOOK_MS = 3000;
const RENEW_MS = 2500;
const RETRY_MS = { first: 1000, longest: 15 * 60_000 };
const PATIENCE_HOURS = 24;
const LONGEST_CAUSE = 500;

/** However long Retinue was down, a parcel gets some hours' worth of tries. */
const LEAST_TRIES = 20;

const FATES = {
  failed: "could not be delivered",
  partial: "was delivered only in part",
  unknown: "may or may not have been delivered, and is not sent again",
};

/** Hands the outbox's parcels to their connectors. Any number of processes may run one. */
export class Courier {
  readonly #parts: Parts;
  readonly #connectors: readonly Connector[];
  readonly #underWay = new Set<Promise<void>>();
  readonly #patrol: Patrol;

  constructor(parts: Parts, connectors: readonly Connector[]) {
    this.#parts = parts;
    this.#connectors = connectors.filter(({ deliver }) => deliver);
    this.#patrol = new Patrol({
      look: () => this.#look(),
      restMs: () => LOOK_MS,
      onError: parts.onError,
      rousedBy: { signals: parts.store.signals, topic: OUTBOX_TOPIC },
      dozesWith: parts.store.signals,
    });
  }

  /** Starting again does nothing. */
  start(): void {
    this.#patrol.start();
  }

  /** Tries that are under way are asked to stop, and waited for. */
  async close(): Promise<void> {
    await this.#patrol.close();
    await Promise.all(this.#underWay);
  }

  async #look(): Promise<void> {
    const { store, onError } = this.#parts;
    if (await pausedSince(store.db)) return;

    const names = this.#connectors.map(({ name }) => name);
    for (const held of await claim(store.db, names, AT_ONCE - this.#underWay.size)) {
      const carrying = this.#carry(held)
        .catch(onError)
        .finally(() => {
          this.#underWay.delete(carrying);
          this.#patrol.rouse();
        });
      this.#underWay.add(carrying);
    }
  }

  async #carry(held: Claim): Promise<void> {
    const { store, vault } = this.#parts;
    const delivery = await this.#try(held);
    const now = store.clock.now();

    if (delivery.kind === "sent") {
      const { receipt } = delivery;
      if (await record(store.db, held, { state: "sent", receipt, cause: null, endedAt: now }))
        await this.#discard(held);
      return;
    }

    const cause = oneLine((await vault.mask(held.personId)).text(delivery.cause), LONGEST_CAUSE);
    if (delivery.kind !== "later") return this.#giveUp(held, delivery.kind, cause);

    const mayHaveArrived = held.mayHaveArrived || delivery.mayHaveArrived === true;
    const isTooLate = now.getTime() - held.createdAt.getTime() > PATIENCE_HOURS * 3_600_000;
    if (isTooLate && held.attempts >= LEAST_TRIES)
      return this.#giveUp(
        held,
        mayHaveArrived ? "unknown" : "failed",
        `${cause} It was tried ${held.attempts} times.`,
      );

    const backoff = Math.min(RETRY_MS.first * 2 ** (held.attempts - 1), RETRY_MS.longest);
    await putOff(store.db, held, delivery.afterMs ?? backoff, { cause, mayHaveArrived });
  }

  async #try(held: Claim): Promise<Delivery> {
    const { store, onError } = this.#parts;
    const connector = this.#connectors.find(({ name }) => name === held.connector);
    if (!connector?.deliver) throw new Error(`No connector is called ${held.connector}.`);

    const lost = new AbortController();
    const signal = AbortSignal.any([lost.signal, this.#patrol.closing]);
    let renewing: Promise<unknown> | undefined;
    const heartbeat = setInterval(() => {
      renewing = renew(store.db, held).then((isHeld) => isHeld || lost.abort(), onError);
    }, RENEW_MS);

    try {
      return await connector.deliver(held.parcel, {
        id: held.id,
        mayHaveArrived: held.mayHaveArrived,
        signal,
      });
    } catch (error) {
      if (!signal.aborted) onError(error);
      return { kind: "later", cause: "The try was cut short.", mayHaveArrived: true };
    } finally {
      clearInterval(heartbeat);
      await renewing;
    }
  }

  /** A lane tells of one cause once a day. */
  async #giveUp(held: Claim, kind: keyof typeof FATES, cause: string): Promise<void> {
    const state = kind === "unknown" ? kind : "failed";

    const hasEnded = await this.#parts.harness.visit(held.personId, held.agentId, async (change) => {
      if (!(await record(change.tx, held, { state, cause, endedAt: change.now }))) return false;

      const text = `${held.what} ${FATES[kind]}. ${cause}`;
      const topic = `undelivered:${held.connector}:${held.lane}:${cause.slice(0, 60)}:${change.now.toDateString()}`;

      if (!held.isQuiet && (await show(change, { text, topic, link: failureLink(held.connector) })))
        await notifyMain(change, text);
      return true;
    });
    if (hasEnded) await this.#discard(held);
  }

  async #discard({ connector, parcel }: Claim): Promise<void> {
    await this.#connectors.find(({ name }) => name === connector)?.discard?.(parcel);
  }
}
