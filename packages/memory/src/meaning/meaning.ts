import { setMaxListeners } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import { Backfill, type Pass, type Setting } from "./backfill.ts";
import { Rest, withinTime } from "./patience.ts";
import { isRefusal, type Vector, vectorsOf } from "./vector.ts";

const LOOK_EVERY_MS = 2_000;
const LOOK_AGAIN_MS = 100;

/** Someone is waiting for a query, and words alone are a fair answer. */
const QUERY_PATIENCE_MS = 5_000;

/** One process's use of an embedder. From its creation until it is closed, it keeps the vectors up to date. */
export class Meaning {
  readonly model: string;
  readonly #closer = new AbortController();
  readonly #setting: Setting;
  readonly #backfill: Backfill;
  readonly #queryRest: Rest;
  readonly #background: Promise<void>;
  #lastPass: Promise<unknown> = Promise.resolve();

  constructor(setting: Omit<Setting, "closing">) {
    // Each query in flight listens.
    setMaxListeners(0, this.#closer.signal);

    this.model = setting.embedder.id;
    this.#setting = { ...setting, closing: this.#closer.signal };
    this.#backfill = new Backfill(this.#setting);
    this.#queryRest = new Rest(setting.store.clock);
    this.#background = this.#keepUp();
  }

  /** Undefined if the embedder is failing or slow. */
  async ofQuery(text: string): Promise<Vector | undefined> {
    if (!this.#queryRest.isOver) return undefined;

    const { embedder, closing, onError } = this.#setting;
    try {
      const [vector] = await withinTime({ model: this.model, ms: QUERY_PATIENCE_MS, closing }, (signal) =>
        vectorsOf(embedder, [text], signal),
      );
      this.#queryRest.reset();

      return vector;
    } catch (error) {
      // One person's odd query says nothing of the embedder, and must not cost the others their meaning.
      if (!isRefusal(error)) this.#queryRest.begin();
      if (!closing.aborted) onError(error);

      return undefined;
    }
  }

  async caughtUp(): Promise<void> {
    while ((await this.#pass()) === "elsewhere") await delay(LOOK_AGAIN_MS);
  }

  async close(): Promise<void> {
    this.#closer.abort(new Error("The ontology was closed."));

    await Promise.all([this.#background, this.#lastPass]);
  }

  async #keepUp(): Promise<void> {
    const { store, closing, onError } = this.#setting;
    const rest = new Rest(store.clock);

    while (await delay(LOOK_EVERY_MS, true, { signal: closing, ref: false }).catch(() => false)) {
      if (!rest.isOver) continue;

      try {
        await this.#pass();
        rest.reset();
      } catch (error) {
        rest.begin();
        if (!closing.aborted) onError(error);
      }
    }
  }

  /** Begins once the pass before it has ended, in whatever way. */
  #pass(): Promise<Pass> {
    const pass = this.#lastPass.then(() => {
      this.#setting.closing.throwIfAborted();

      return this.#backfill.pass();
    });
    this.#lastPass = pass.catch(() => {});

    return pass;
  }
}
