import type { Clock } from "@retinue/store";

/** Runs with real time, so that timeouts still pass, and jumps ahead on request. */
export class TestClock implements Clock {
  #aheadMs = 0;

  now(): Date {
    return new Date(Date.now() + this.#aheadMs);
  }

  advance(ms: number): void {
    this.#aheadMs += ms;
  }
}
