import { troubleIn } from "@retinue/store/internal";
import type { Conversation } from "../conversation/conversation.ts";
import type { Parts } from "../parts.ts";
import { extend, type Hold, type Standing } from "./holding.ts";
import { Interruption } from "./interruption.ts";
import { pauseTopics } from "./pause.ts";

const BEATS_IN_TERM = 4;

/** Keeps a hold alive, and interrupts its run when the hold is lost, the turn is stopped or the session is paused. */
export class Heartbeat {
  /** Whether the database has been out of reach since the last renewal, which would explain a lost lease. */
  isCutOff = false;

  readonly #parts: Parts;
  readonly #hold: Hold;
  readonly #run: AbortController;
  readonly #timer: NodeJS.Timeout;
  readonly #subscriptions: (() => void)[];
  #renewedAt = performance.now();
  #beatsSinceRenewal = 0;

  constructor({ parts, person }: Conversation, hold: Hold, run: AbortController) {
    this.#parts = parts;
    this.#hold = hold;
    this.#run = run;

    this.#timer = setInterval(() => this.#beat(), hold.termMs / BEATS_IN_TERM);
    this.#subscriptions = [haltTopic(hold.id), ...pauseTopics(person.id)].map((topic) =>
      parts.store.signals.subscribe(topic, () => this.#renew()),
    );
  }

  stop(): void {
    clearInterval(this.#timer);
    for (const unsubscribe of this.#subscriptions) unsubscribe();
  }

  /** Takes note of a renewal that has just been sent. Resolves to whether the hold is still good. */
  async heed(renewal: Promise<Standing | undefined>): Promise<boolean> {
    const sentAt = performance.now();
    const standing = await renewal;
    if (!standing) {
      this.#interrupt("lease-lost");
      return false;
    }

    this.#renewedAt = sentAt;
    this.#beatsSinceRenewal = 0;
    if (!this.#run.signal.aborted) this.isCutOff = false;

    if (standing.halted) this.#interrupt("halted");
    else if (standing.isPaused) this.#interrupt("shutdown");
    return true;
  }

  /**
   * A silent database rejects no renewal. Beats stand still while the process does, so one that was asleep asks first.
   * Nobody can take over on the embedded store, which is only busy.
   */
  #beat(): void {
    const isSilent = ++this.#beatsSinceRenewal >= BEATS_IN_TERM && !this.#parts.store.pool;
    if (isSilent && this.#isOverdue) {
      this.isCutOff = true;
      this.#interrupt("lease-lost");
    }
    this.#renew();
  }

  #renew(): void {
    this.heed(extend(this.#parts.store.db, this.#hold)).catch((error) => {
      this.#parts.onError(error);
      this.isCutOff ||= troubleIn(error) !== undefined;
      if (this.#isOverdue) this.#interrupt("lease-lost");
    });
  }

  #interrupt(kind: Interruption["kind"]): void {
    this.#run.abort(new Interruption(kind));
  }

  /** Once the term is over, another runner may be at work, so this one's tools and model calls have to stop. */
  get #isOverdue(): boolean {
    return performance.now() - this.#renewedAt > this.#hold.termMs;
  }
}

/** A signal here has the session's runner look at its row at once. */
export function haltTopic(sessionId: string): string {
  return `halt:${sessionId}`;
}
