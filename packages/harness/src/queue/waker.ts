import type { Producer } from "./backend.ts";

/** Sends one lane's wake-ups, a batch at a time. While the backend is away it holds each session's id once. */
export class Waker {
  readonly #producer: Producer;
  readonly #onError: (error: unknown) => void;
  readonly #waiting = new Set<string>();
  #sending = Promise.resolve();

  constructor(producer: Producer, onError: (error: unknown) => void) {
    this.#producer = producer;
    this.#onError = onError;
  }

  wake(sessionId: string): void {
    if (this.#waiting.size === 0) this.#sending = this.#sending.then(() => this.#sendWaiting());
    this.#waiting.add(sessionId);
  }

  /** Sends what is left, and then closes. It never resolves if the backend stays away. */
  async close(): Promise<void> {
    await this.#sending;
    await this.#producer.close();
  }

  async #sendWaiting(): Promise<void> {
    const batch = [...this.#waiting];
    this.#waiting.clear();

    // One at a time: the embedded database serves queries in order, and a burst would hold up everyone else's.
    for (const sessionId of batch) await this.#send(sessionId).catch(this.#onError);
  }

  async #send(sessionId: string): Promise<void> {
    const deduplication = { id: sessionId, keepLastIfActive: true };
    await this.#producer.add(
      "wake",
      { sessionId },
      { deduplication, removeOnComplete: true, removeOnFail: true },
    );
  }
}
