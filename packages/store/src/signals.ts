import type { ErrorListener } from "./driver.ts";
import type { Signals } from "./store.ts";

export type Signal = [topic: string, text: string];
type Listener = (text: string) => void;

/** Whoever subscribes to this hears every signal. */
export const EVERY_TOPIC = "*";

const MAX_TEXT_BYTES = 6_000;

/** One process's end of the signals. `send` carries a signal to `deliver` in every process, this one too. */
export class Switchboard implements Signals {
  readonly #topics = new Map<string, Set<Listener>>();
  readonly #send: (signal: Signal) => void;
  readonly #onError: ErrorListener;

  constructor(send: (signal: Signal) => void, onError: ErrorListener) {
    this.#send = send;
    this.#onError = onError;
  }

  publish(topic: string, text: string): void {
    if (Buffer.byteLength(text) <= MAX_TEXT_BYTES) this.#send([topic, text]);
    else
      this.#onError(
        new RangeError(`A signal on "${topic}" was dropped: it is over ${MAX_TEXT_BYTES} bytes.`),
      );
  }

  subscribe(topic: string, listener: Listener): () => void {
    // A function of its own, so that one listener can hold two subscriptions.
    const subscription: Listener = (text) => listener(text);
    const subscriptions = this.#topics.get(topic) ?? new Set();
    this.#topics.set(topic, subscriptions.add(subscription));

    return () => {
      if (subscriptions.delete(subscription) && subscriptions.size === 0) this.#topics.delete(topic);
    };
  }

  deliver([topic, text]: Signal): void {
    for (const subscription of [topic, EVERY_TOPIC].flatMap((heard) => [
      ...(this.#topics.get(heard) ?? []),
    ])) {
      try {
        subscription(text);
      } catch (error) {
        this.#onError(error);
      }
    }
  }
}
