import { setTimeout as delay } from "node:timers/promises";
import { type Page, type PageQuery, pageOf } from "@retinue/harness/internal";
import type { Database, Store } from "@retinue/store";
import { randomId } from "@retinue/store/internal";
import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { outbox, type ParcelRow } from "./schema.ts";

export interface NewParcel extends Pick<ParcelRow, "connector" | "personId" | "agentId"> {
  /** The connector's name for it. A key that it has used adds nothing. */
  readonly key: string;
  /** The parcels of one lane are sent one at a time, in order. */
  readonly lane: string;
  /** Begins a sentence, as "A message to #sales in Slack" does. */
  readonly what: string;
  /** No erasure reaches this or `what`, so both point at people's words and hold none. */
  readonly parcel: unknown;
  /** Its failure is recorded and not told. For a notice of a failure, or each would cause the next. */
  readonly isQuiet?: boolean | undefined;
}

export type Standing = Pick<ParcelRow, "id" | "state" | "cause" | "receipt">;

export interface Undelivered extends Pick<ParcelRow, "id" | "connector" | "what"> {
  /** If it is `unknown`, it may have arrived. */
  readonly state: "failed" | "unknown";
  readonly cause: string;
  readonly at: string;
}

export const OUTBOX_TOPIC = "outbox";

/** The link by which the notices of a connector's failures can be told. */
export function failureLink(connector: string): string {
  return `/settings/connections#${connector}`;
}

const WATCH_MS = 100;

/** What is to leave Retinue. Once a parcel has committed, it is delivered, or its failure is recorded and told. */
export class Outbox {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Resolves to the parcel's id. Call `announce` after the commit. */
  async add(tx: Database, parcel: NewParcel): Promise<string> {
    const [row] = await tx
      .insert(outbox)
      .values({ ...parcel, id: `o${randomId(16)}`, createdAt: this.#store.clock.now() })
      .onConflictDoUpdate({ target: [outbox.connector, outbox.key], set: { key: parcel.key } })
      .returning({ id: outbox.id });
    if (!row) throw new Error("An insert returned no row.");

    return row.id;
  }

  /** A hint. Without it, a parcel waits a few seconds. */
  announce(): void {
    this.#store.signals.publish(OUTBOX_TOPIC, "");
  }

  /** What put off a connector's parcels, or one lane's, has passed. A try that is under way is left alone. */
  async hasten(connector: string, lane?: string): Promise<void> {
    const isPutOff = and(sql`${outbox.state} = 'pending'`, eq(outbox.mayHaveArrived, false));
    await this.#store.db
      .update(outbox)
      .set({ notBefore: sql`now()` })
      .where(
        and(
          eq(outbox.connector, connector),
          lane === undefined ? undefined : eq(outbox.lane, lane),
          isPutOff,
        ),
      );
    this.announce();
  }

  /** Ends those of a person's parcels that are known not to have left. They show as undelivered, for this cause. */
  async callBack(connector: string, personId: string, cause: string): Promise<void> {
    const hasNotLeft = and(sql`${outbox.state} = 'pending'`, eq(outbox.mayHaveArrived, false));
    await this.#store.db
      .update(outbox)
      .set({ state: "failed", cause, endedAt: this.#store.clock.now() })
      .where(and(eq(outbox.connector, connector), eq(outbox.personId, personId), hasNotLeft));
  }

  async find(connector: string, key: string): Promise<Standing | undefined> {
    return (await this.#rows(eq(outbox.connector, connector), eq(outbox.key, key)))[0];
  }

  /** Resolves once it has ended or been put off, and otherwise when `signal` aborts, to how it then stands. */
  async outcomeOf(id: string, signal: AbortSignal): Promise<Standing> {
    for (;;) {
      const [row] = await this.#rows(eq(outbox.id, id));
      if (!row) throw new Error(`There is no parcel ${id}.`);
      if (row.state !== "pending" || row.cause !== null || signal.aborted) return row;

      await delay(WATCH_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** What could not be delivered for these people and channels. */
  undelivered(personIds: readonly string[], query: PageQuery): Promise<Page<Undelivered>> {
    const select = (...more: SQL[]) =>
      this.#rows(
        inArray(outbox.personId, [...personIds]),
        sql`${outbox.state} in ('failed', 'unknown')`,
        ...more,
      );

    return pageOf(
      {
        position: outbox.position,
        positionOf: async (id) => (await select(eq(outbox.id, id)))[0]?.position,
        async select(bounds, order, limit) {
          const rows = await select(...bounds)
            .orderBy(order)
            .limit(limit);
          return rows.map(undeliveredOf);
        },
      },
      query,
    );
  }

  #rows(...conditions: SQL[]) {
    return this.#store.db
      .select()
      .from(outbox)
      .where(and(...conditions));
  }
}

function undeliveredOf({ id, connector, what, state, cause, endedAt, createdAt }: ParcelRow): Undelivered {
  const at = (endedAt ?? createdAt).toISOString();
  return { id, connector, what, state: state === "unknown" ? state : "failed", cause: cause ?? "", at };
}
