import { EVERY_TOPIC } from "./signals.ts";
import type { Signals } from "./store.ts";

interface PatrolOptions {
  look(): Promise<void>;
  /** How long to wait after a look. */
  restMs(): number;
  onError(error: unknown): void;
  /** Signals can be lost, so one only cuts a rest short. */
  readonly rousedBy?: { readonly signals: Signals; readonly topic: string };
  /** In a lull of these, it rests for `LULL_MS`, or until the next of any topic. */
  readonly dozesWith?: Signals;
}

/** All work gives off signals. When no process has sent one for this long, there is most likely nothing to find. */
export const LULL_MS = 60_000;

/** Looks at something again and again, one look at a time, and goes on after one that fails. */
export class Patrol {
  readonly #options: PatrolOptions;
  readonly #closing = new AbortController();
  #running: Promise<void> | undefined;
  #stirredAt = performance.now();
  #isRoused = false;
  #rest: { readonly isDoze: boolean; end(): void } | undefined;

  constructor(options: PatrolOptions) {
    this.#options = options;
  }

  /** Aborts as soon as `close` is called. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  get hasStarted(): boolean {
    return this.#running !== undefined;
  }

  /** Looks at once. Starting again does nothing. */
  start(): void {
    this.#running ??= this.#keepLooking();
  }

  /** Has the next look begin now, or as soon as the one under way has ended. */
  rouse(): void {
    this.#isRoused = true;
    this.#rest?.end();
  }

  /** Keeps this patrol from dozing, and all the others on the database. For work that may send no signal itself. */
  stir(): void {
    this.#stayAwake();
    this.#options.dozesWith?.publish("stir", "");
  }

  /** Waits for the look that is under way. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.rouse();
    await this.#running;
  }

  async #keepLooking(): Promise<void> {
    const { look, onError, rousedBy, dozesWith } = this.#options;
    const subscriptions = [
      rousedBy?.signals.subscribe(rousedBy.topic, () => this.rouse()),
      dozesWith?.subscribe(EVERY_TOPIC, () => this.#stayAwake()),
    ];

    while (!this.closing.aborted) {
      this.#isRoused = false;
      await look().catch((error) => {
        // Whatever is wrong may be keeping signals away too.
        this.#stayAwake();
        onError(error);
      });
      if (!this.#isRoused) await this.#takeRest();
    }
    for (const unsubscribe of subscriptions) unsubscribe?.();
  }

  async #takeRest(): Promise<void> {
    const { restMs, dozesWith } = this.#options;
    const isDoze = dozesWith !== undefined && performance.now() - this.#stirredAt > LULL_MS;
    let timer: NodeJS.Timeout | undefined;

    await new Promise<void>((end) => {
      timer = setTimeout(end, isDoze ? LULL_MS : restMs());
      this.#rest = { isDoze, end };
    });
    clearTimeout(timer);
    this.#rest = undefined;
  }

  #stayAwake(): void {
    this.#stirredAt = performance.now();
    if (this.#rest?.isDoze) this.#rest.end();
  }
}
