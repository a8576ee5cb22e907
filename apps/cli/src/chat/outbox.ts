import { CommandError } from "../failure.ts";
import type { Link } from "../local/link.ts";
import { persist } from "./retry.ts";

export interface Letter {
  /** Stays the same over every try, so a message whose receipt was lost is stored once. */
  readonly id: string;
  readonly text: string;
  /** Those that turn out undefined could not be uploaded, and the message is then held back. */
  readonly attachments?: readonly Promise<string | undefined>[];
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

  async #post({ id, text, task, attachments = [] }: Letter): Promise<unknown> {
    const paths = (await Promise.all(attachments)).filter((path) => path !== undefined);
    if (paths.length < attachments.length)
      throw new CommandError(`Not sent, as its attachment failed:\n${text}`);

    const client = this.#link();
    const attached = paths.length > 0 ? paths : undefined;
    return task === undefined ? client.send(text, id, attached) : client.sendToTask(task, text, id, attached);
  }
}
