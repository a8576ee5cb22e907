import type { Parts } from "../parts.ts";
import { pausedSince } from "../session/pause.ts";
import { pruneOutputs } from "./outputs.ts";
import { pruneVersions } from "./versions.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Removes what the retention settings no longer keep, once an hour by the store's clock. Any number of processes may. */
export class Pruner {
  readonly #parts: Parts;
  readonly #closing = new AbortController();
  #dueAt = 0;
  #running: Promise<void> | undefined;
  /** Tasks that ended before this have been seen to, so only the first round looks at every old task's folder. */
  #outputsUntil: Date | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Costs nothing unless a round is due, and doesn't wait for it. */
  startIfDue(): void {
    const { store, settings, onError } = this.#parts;
    const now = store.clock.now().getTime();
    const keepsAll = settings.outputDays === undefined && settings.versionDays === undefined;
    if (keepsAll || this.#running || now < this.#dueAt) return;

    this.#dueAt = now + HOUR_MS;
    this.#running = this.#prune(now)
      .catch((error) => {
        if (!this.#closing.signal.aborted) onError(error);
      })
      .finally(() => {
        this.#running = undefined;
      });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
  }

  async #prune(now: number): Promise<void> {
    const { outputDays, versionDays } = this.#parts.settings;
    const { signal } = this.#closing;
    const ago = (days: number): Date => new Date(now - days * DAY_MS);

    // Whoever has paused everything, or restored a backup, wants to look at things as they are.
    if (await pausedSince(this.#parts.store.db)) return;

    if (versionDays !== undefined) await pruneVersions(this.#parts, ago(versionDays), signal);
    if (outputDays === undefined) return;

    await pruneOutputs(this.#parts, { from: this.#outputsUntil, until: ago(outputDays) }, signal);
    this.#outputsUntil = ago(outputDays);
  }
}
