import { setTimeout as delay } from "node:timers/promises";
import type { Store } from "@retinue/store";

interface PatrolOptions {
  look(): Promise<void>;
  /** How long to wait after a look. */
  restMs(): number;
  onError(error: unknown): void;
  /** Signals can be lost, so one only cuts a rest short. */
  readonly rousedBy?: { readonly signals: Store["signals"]; readonly topic: string };
}

/** Looks at something again and again, one look at a time, and goes on after one that fails. */
export class Patrol {
  readonly #options: PatrolOptions;
  readonly #closing = new AbortController();
  #rouser = new AbortController();
  #running: Promise<void> | undefined;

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
    this.#rouser.abort();
  }

  /** Waits for the look that is under way. */
  async close(): Promise<void> {
    this.#closing.abort();
    this.rouse();
    await this.#running;
  }

  async #keepLooking(): Promise<void> {
    const { look, restMs, onError, rousedBy } = this.#options;
    const unsubscribe = rousedBy?.signals.subscribe(rousedBy.topic, () => this.rouse());

    while (!this.closing.aborted) {
      this.#rouser = new AbortController();
      await look().catch(onError);
      await delay(restMs(), undefined, { signal: this.#rouser.signal }).catch(() => {});
    }
    unsubscribe?.();
  }
}
