import { setMaxListeners } from "node:events";
import type { Reply } from "@retinue/models";
import type { Database } from "@retinue/store";
import { outlastTrouble } from "@retinue/store/internal";
import { type Change, change } from "../conversation/change.ts";
import type { Conversation } from "../conversation/conversation.ts";
import { type TakenSession, Turns } from "../observing/turns.ts";
import type { Window } from "../window/window.ts";
import { Heartbeat } from "./heartbeat.ts";
import {
  extend,
  extendAndLog,
  type Hold,
  letRunOut,
  letRunOutUncounted,
  type SessionRow,
  type Standing,
  setHeld,
  take,
} from "./holding.ts";
import { hasUnread, makeDue } from "./inbox.ts";
import { Interruption } from "./interruption.ts";
import type { LogEvent } from "./log.ts";
import { bringsText, masked } from "./masking.ts";
import { OpenLog } from "./open-log.ts";

/** A change made by a session's one runner. */
export interface Writer extends Change {
  append(event: LogEvent): void;
  /** Marks real progress, which forgives earlier crashes. */
  progressed(): void;
}

/**
 * Why a session is let go: it has done all it can, it waits on an outage or for an approval, work is stopping, or its
 * person was removed.
 */
export type Rest = "idle" | "parked" | "waiting" | "interrupted" | "dismissed";

/** After this many runners have died with no progress between them, the next one gives up. */
export const MOST_RECOVERIES = 3;

/** By recoveries so far. A passing fault gets time to pass before the last try, and giving up needs none. */
const SECONDS_AFTER_FAULT = [1, 8, 0];
const SECONDS_AFTER_LASTING_FAULT = 60;

const AT_REST: Readonly<Record<Rest, Partial<SessionRow>>> = {
  idle: { dueSince: null, recoveries: 0, lastError: null, parkedOn: null },
  parked: { dueSince: null, recoveries: 0, lastError: null },
  waiting: { recoveries: 0, lastError: null },
  interrupted: {},
  dismissed: { dueSince: null, parkedOn: null, halted: false },
};

/** The right to run a session, and the only door to its log. */
export class Lease {
  readonly conversation: Conversation;
  readonly sessionId: string;
  /** How many runners before this one died with no progress between them. */
  readonly recoveries: number;
  readonly lastError: string | null;
  /** The subject of the outage that the session has met since its last reply. */
  parkedOn: string | null;
  onProgress: () => void = () => {};
  readonly turns: Turns;

  readonly #hold: Hold;
  readonly #run = new AbortController();
  readonly #heartbeat: Heartbeat;
  readonly #log: OpenLog;
  #hasProgressed = false;
  #isLeaving = false;
  #hasJustReplied = false;

  /** Undefined if the session has nothing to do or has a live runner, or if it is paused. */
  static async acquire(conversation: Conversation, sessionId: string): Promise<Lease | undefined> {
    const { store, settings } = conversation.parts;
    const row = await take(store.db, sessionId, settings.leaseMs);

    return row && new Lease(conversation, row);
  }

  private constructor(conversation: Conversation, row: TakenSession) {
    this.conversation = conversation;
    this.sessionId = row.id;
    this.recoveries = row.recoveries;
    this.lastError = row.lastError;
    this.parkedOn = row.parkedOn;
    this.turns = new Turns(conversation, row);
    this.#hold = { id: row.id, fence: row.fence, termMs: conversation.parts.settings.leaseMs };
    this.#heartbeat = new Heartbeat(conversation, this.#hold, this.#run);
    this.#log = new OpenLog(row.id, row.windowStart);
    if (row.halted || conversation.isRemoved) this.interrupt("halted");

    // Each of a step's parallel calls listens.
    setMaxListeners(0, this.signal);
  }

  /** Aborts, with an `Interruption`, when work on the session must stop. */
  get signal(): AbortSignal {
    return this.#run.signal;
  }

  /** Whether the session will be given up on if this runner dies too. */
  get isLastTry(): boolean {
    return this.recoveries === MOST_RECOVERIES - 1;
  }

  get isCutOff(): boolean {
    return this.#heartbeat.isCutOff;
  }

  get hasProgressed(): boolean {
    return this.#hasProgressed;
  }

  /** Whether its last write was `logReply`, so that nothing else is on record of that reply's calls. */
  get hasJustReplied(): boolean {
    return this.#hasJustReplied;
  }

  /** The open window, as of the last commit. */
  get window(): Window {
    return this.#log.window;
  }

  /** The number of the event that opened it. */
  get windowStart(): number {
    return this.#log.windowStart;
  }

  /** The number that its next event will have. */
  get windowEnd(): number {
    return this.#log.end;
  }

  /** The number of the event that holds the last reply. */
  get step(): number {
    return this.#log.step;
  }

  interrupt(kind: Interruption["kind"]): void {
    this.#run.abort(new Interruption(kind));
  }

  /** Lets the model call or the tool that is under way finish, and no other begin. */
  windDown(): void {
    this.#isLeaving = true;
  }

  /** For just before a model call or a tool's effect. */
  throwIfWindingDown(): void {
    if (this.#isLeaving) this.interrupt("shutdown");
    this.signal.throwIfAborted();
  }

  /** Reads the open window from the log. */
  load(): Promise<void> {
    return this.#log.load(this.conversation.parts.store.db);
  }

  /** For beginning something. Rejects, writing nothing, if the run has been interrupted for any reason. */
  begin<T>(work: (writer: Writer) => Promise<T> | T): Promise<T> {
    return this.write((writer) => {
      this.signal.throwIfAborted();
      return work(writer);
    });
  }

  /** For recording what has happened. Resolves after the commit. Rejects, writing nothing, if the lease has moved. */
  async write<T>(work: (writer: Writer) => Promise<T> | T): Promise<T> {
    let events: LogEvent[] = [];
    let progress = false;
    this.#hasJustReplied = false;

    const outcome = await this.#change(async (change) => {
      const outcome = await work({
        ...change,
        trace: this.turns.trace,
        append: (event) => events.push(event),
        progressed: () => {
          progress = true;
        },
      });
      if (events.some(bringsText)) {
        const mask = await this.conversation.mask(change.tx);
        events = events.map((event) => masked(event, mask));
      }

      const windowStart = await this.#log.store(change.tx, change.now, events);
      if (windowStart !== undefined) await setHeld(change.tx, this.#hold, { windowStart });
      if (progress && this.recoveries > 0)
        await setHeld(change.tx, this.#hold, { recoveries: 0, lastError: null });
      return outcome;
    });

    for (const event of events) this.#log.apply(event);
    this.#hasProgressed ||= progress;
    if (progress) this.onProgress();
    return outcome;
  }

  /** As `write`, for a reply that changes nothing but the log. It is one statement, and needs no turn at the conversation's lock. */
  async logReply(reply: Reply): Promise<undefined> {
    const { db, clock } = this.conversation.parts.store;
    const event = { type: "replied", reply } as const;
    const entry = { number: this.#log.end, event, at: clock.now() };

    await outlastTrouble(
      () => this.#confirm(extendAndLog(db, this.#hold, entry)),
      () => !this.signal.aborted,
    );
    this.#log.apply(event);
    this.#hasJustReplied = true;
  }

  /** Input that came since the runner last looked is not missed: it makes the session due again. */
  async release(rest: Rest, alongside: (change: Change) => Promise<void>): Promise<void> {
    this.#heartbeat.stop();

    await change(this.conversation, async (change) => {
      const row = await setHeld(change.tx, this.#hold, { ...AT_REST[rest], leasedUntil: null });
      if (!row) return;

      await alongside(change);

      const isDueAgain = rest === "waiting" && row.dueSince !== null;
      const isUnread = rest === "idle" && (await hasUnread(change.tx, this.sessionId));
      if (row.halted || isDueAgain || isUnread) await makeDue(change, this.sessionId);
    });
  }

  /** Lets the lease run out as a dead runner's would, so that a fault that comes back each time is counted. */
  async abandon(lastError: string): Promise<void> {
    this.#heartbeat.stop();

    const seconds = SECONDS_AFTER_FAULT[this.recoveries] ?? SECONDS_AFTER_LASTING_FAULT;
    await letRunOut(this.conversation.parts.store.db, this.#hold, seconds * 1000, lastError);
  }

  /** For a run that the database has cut short. That is no fault of the session's, so it counts as no recovery. */
  async excuse(pauseMs: number): Promise<void> {
    this.#heartbeat.stop();

    const counted = this.#hasProgressed ? 0 : this.recoveries;
    await letRunOutUncounted(this.conversation.parts.store.db, this.#hold, pauseMs, counted);
  }

  /** Waits for a database that is away, as long as `work` has not begun. So an outage costs no reply and no result. */
  #change<T>(work: (change: Change) => Promise<T>): Promise<T> {
    let hasBegun = false;
    const guard = (tx: Database): Promise<void> => this.#confirm(extend(tx, this.#hold));
    const begin = (change: Change): Promise<T> => {
      hasBegun = true;
      return work(change);
    };

    return outlastTrouble(
      () => change(this.conversation, begin, guard),
      () => !hasBegun && !this.signal.aborted,
    );
  }

  async #confirm(renewal: Promise<Standing | undefined>): Promise<void> {
    if (!(await this.#heartbeat.heed(renewal))) throw new Interruption("lease-lost");
  }
}
