import type { Embedder } from "@retinue/models";
import type { Store } from "@retinue/store";
import { withinTime } from "./patience.ts";
import { type Horizon, horizonAt, isFinal, type Keys, Progress } from "./progress.ts";
import { lacking, SOURCES, type Source, writeVectors } from "./sources.ts";
import { isRefusal, NO_VECTOR, type Vector, vectorsOf } from "./vector.ts";

const BATCH = 32;
const PATIENCE_MS = 90_000;

/** Bounds one statement, where nearly every record has its vector already. */
const KEYS_AT_ONCE = 2_000;

/** What any working model takes. */
const PLAIN_TEXT = "A plain sentence.";
const MOST_FAILURES = 3;

export interface Setting {
  readonly store: Pick<Store, "db" | "clock">;
  readonly embedder: Embedder;
  readonly onError: (error: unknown) => void;
  readonly closing: AbortSignal;
}

/** `elsewhere`: another process holds the lease. */
export type Pass = "done" | "elsewhere";

/** Embeds the records that lack a vector. It holds no transaction, and a pass that dies loses one batch at most. */
export class Backfill {
  readonly #setting: Setting;
  readonly #progress: Progress;
  #horizon: Horizon | undefined;
  /** Since a batch was last embedded. */
  #failures = 0;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#progress = new Progress(setting.store, setting.embedder.id);
  }

  /** Covers all that was committed before it began. With nothing new it is one query. Passes must not overlap. */
  async pass(): Promise<Pass> {
    const { db } = this.#setting.store;
    const { newest, settled } = await this.#progress.read();

    const behind = SOURCES.filter(({ table }) => (newest[table] ?? 0) > (settled[table] ?? 0));
    if (behind.length === 0) return "done";
    if (!(await this.#progress.hold())) return "elsewhere";

    let reached: Keys | undefined;
    try {
      this.#horizon ??= await horizonAt(db, newest);
      const final = (await isFinal(db, this.#horizon)) ? this.#horizon.keys : undefined;

      for (const source of behind) {
        const swept = await this.#sweep(source, settled[source.table] ?? 0, newest[source.table] ?? 0);
        if (swept === "elsewhere") return swept;
      }

      reached = final && highest(final, settled);
      if (final) this.#horizon = undefined;

      return "done";
    } finally {
      await this.#progress.release(reached);
    }
  }

  async #sweep(source: Source, settled: number, newest: number): Promise<Pass> {
    const { store, embedder, closing } = this.#setting;

    for (let after = settled; after < newest; ) {
      closing.throwIfAborted();

      const upTo = Math.min(newest, after + KEYS_AT_ONCE);
      const batch = await lacking(store.db, embedder.id, source, { after, upTo, most: BATCH });
      after = batch[BATCH - 1]?.key ?? upTo;

      if (batch.length === 0) continue;
      if (!(await this.#progress.hold())) return "elsewhere";

      const vectors = await this.#vectorsOf(batch.map(({ text }) => text));
      this.#failures = 0;

      const embedded = batch.map((document, place) => ({ ...document, vector: vectors[place] ?? NO_VECTOR }));
      await writeVectors(store.db, embedder.id, source, embedded);
    }

    return "done";
  }

  /** One text that the model refuses must not hold up everyone's. It is found by halving, and left to words. */
  async #vectorsOf(texts: readonly string[]): Promise<Vector[]> {
    try {
      return await this.#embed(texts);
    } catch (error) {
      // A passing fault is waited out. One that comes back for these very texts is put down to them.
      const isTheirs = isRefusal(error) || this.#failures >= MOST_FAILURES;
      this.#failures += 1;
      if (!isTheirs) throw error;

      // A model that fails on everything is at fault itself, and its texts must wait.
      await this.#embed([PLAIN_TEXT]).catch((fault) => {
        this.#failures = 0;
        throw fault;
      });
      await this.#progress.hold();

      if (texts.length === 1) {
        this.#setting.onError(error);
        return [NO_VECTOR];
      }

      const half = Math.ceil(texts.length / 2);
      return [
        ...(await this.#vectorsOf(texts.slice(0, half))),
        ...(await this.#vectorsOf(texts.slice(half))),
      ];
    }
  }

  #embed(texts: readonly string[]): Promise<Vector[]> {
    const { embedder, closing } = this.#setting;

    return withinTime({ model: embedder.id, ms: PATIENCE_MS, closing }, (signal) =>
      vectorsOf(embedder, texts, signal),
    );
  }
}

/** Another process may have settled further since this one took its horizon. */
function highest(first: Keys, second: Keys): Keys {
  return Object.fromEntries(
    SOURCES.map(({ table }) => [table, Math.max(first[table] ?? 0, second[table] ?? 0)]),
  );
}
