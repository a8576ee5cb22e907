import type { Link } from "../local/link.ts";
import { persist } from "./retry.ts";

export interface Letter {
  /** Stays the same over every try, so a message whose receipt was lost is stored once. */
  readonly id: string;
  readonly text: string;
  /** Undefined for the agent. */
  readonly task?: string | undefined;
}

/** Sends messages in the order written, each until Retinue has stored or refused it. */
export class Outbox {
  readonly #link: Link;
  readonly #signal: AbortSignal;
  readonly #unsent = new Set<Letter>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(link: Link, signal: AbortSignal) {
    this.#link = link;
    this.#signal = signal;
  }

  /** What Retinue has neither confirmed nor refused. */
  get unsent(): readonly Letter[] {
    return [...this.#unsent];
  }

  send(letter: Letter): Promise<void> {
    this.#unsent.add(letter);

    const sending = this.#last.then(() => this.#deliver(letter));
    this.#last = sending.catch(() => {});
    return sending;
  }

  /** Resolves once every message so far is out of the way. */
  async emptied(): Promise<void> {
    await this.#last;
  }

  async #deliver(letter: Letter): Promise<void> {
    try {
      if (!this.#signal.aborted) await persist(() => this.#post(letter), this.#signal);
    } finally {
      if (!this.#signal.aborted) this.#unsent.delete(letter);
    }
  }

  #post({ id, text, task }: Letter): Promise<unknown> {
    return task === undefined ? this.#link().send(text, id) : this.#link().sendToTask(task, text, id);
  }
}
