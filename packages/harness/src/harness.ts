import { Patrol } from "@retinue/store/internal";
import { eq } from "drizzle-orm";
import { listenForRateLimits } from "./calling/rate-limits.ts";
import { type Venue, venueOf } from "./channel/venue.ts";
import { type Change, change } from "./conversation/change.ts";
import { conversationBetween } from "./conversation/conversation.ts";
import { type Desk, deskOf } from "./desk/desk.ts";
import { removeOutputsOfErasedTasks } from "./files/outputs.ts";
import { Runner } from "./loop/runner.ts";
import { mainRole } from "./main/role.ts";
import type { Page } from "./page.ts";
import type { Parts } from "./parts.ts";
import { type AuditEntry, type AuditQuery, listCalls } from "./permissions/audit.ts";
import { calls } from "./permissions/schema.ts";
import type { Lane } from "./queue/queue.ts";
import { Pruner } from "./retention/pruner.ts";
import {
  expireLeases,
  isAstir,
  retryOutagesNow,
  retrySessionsOf,
  retryWaitingSessions,
  sweep,
} from "./session/sweep.ts";
import { Sleeper } from "./sleep/sleeper.ts";
import { workerRole } from "./worker/role.ts";
import { Slots } from "./worker/slots.ts";

export interface Harness {
  as(personId: string): Desk;
  /** It asks nobody's right to be there. */
  venue(channelId: string): Promise<Venue>;
  /** One change to a conversation, which is begun if need be. Rejects with "not-found" if the two have none. */
  visit<T>(personId: string, agentId: string, work: (change: Change) => Promise<T>): Promise<T>;
  /** Everyone's calls, or one person's. Only those of `reader` come with their arguments. */
  audit(
    reader: string,
    query: AuditQuery & { readonly person?: string | undefined },
  ): Promise<Page<AuditEntry>>;

  /** Starts running main sessions, and their sleep, in this process. Calling either again does nothing. */
  runMainSessions(): void;
  runWorkers(): void;
  /** A model, an address or a key has changed, so the sessions that wait for a model try again. */
  modelsChanged(): Promise<void>;
  /** A service agent has a new definition, so its sessions that wait for a model or for its budget try again. */
  definitionChanged(agentId: string): Promise<void>;

  /** Takes no more work. Resolves once the model calls and tools under way have ended, and their sessions are handed on. */
  drain(): Promise<void>;
  /** Interrupts what is running, which goes on from its log at the next start, and closes the queue. */
  close(): Promise<void>;
}

const MAIN_CONCURRENCY = 256;
const SLEEP_CONCURRENCY = 8;
const UNQUEUED_AT_ONCE = 32;
const OFFERS_AT_ONCE = 4;
const SWEEP_MS = 1000;
const THOROUGH_EVERY = 5;
const TIDY_MS = 60_000;

export async function openHarness(parts: Parts): Promise<Harness> {
  const { queue, store } = parts;
  const runner = new Runner(parts);
  const sleeper = new Sleeper(parts);
  const slots = new Slots(parts, (id, slot) => runner.run(id, (lease) => workerRole(lease, slot)));
  const pruner = new Pruner(parts);
  const consumed = new Set<Lane>();
  const unqueued = new Set<string>();
  let rounds = 0;

  // Only the embedded store has a pool, and only one process can have that store open.
  if (store.pool) await expireLeases(parts);
  await retryOutagesNow(parts);
  const stopListening = listenForRateLimits(parts);
  const { onError } = parts;
  const sweeper = new Patrol({ look: findWork, restMs: () => SWEEP_MS, onError, dozesWith: store.signals });
  const tidier = new Patrol({
    look: () => removeOutputsOfErasedTasks(parts),
    restMs: () => TIDY_MS,
    onError,
  });
  sweeper.start();
  tidier.start();

  async function findWork(): Promise<void> {
    if (consumed.has("main")) pruner.startIfDue();
    if (!(await isAstir(parts))) return;

    // A runner that dies says nothing, and a provider that comes back doesn't either.
    sweeper.stir();

    const due = await sweep(parts, rounds++ % THOROUGH_EVERY === 0).catch(onError);
    if (consumed.has("main")) due?.forEach(runUnqueued);
    if (consumed.has("worker")) await slots.fill();
  }

  /** The queue may be down, or may hold the session's job for a process that has died. */
  function runUnqueued(id: string): void {
    if (unqueued.has(id) || unqueued.size >= UNQUEUED_AT_ONCE) return;

    unqueued.add(id);
    void runner
      .run(id, mainRole)
      .catch(onError)
      .finally(() => unqueued.delete(id));
  }

  function consume(lane: Lane, concurrency: number, run: (id: string) => Promise<void>): void {
    if (!consumed.has(lane)) queue.consume(lane, concurrency, run);
    consumed.add(lane);
  }

  return {
    as: (personId) => deskOf(parts, sleeper, personId),
    venue: async (id) => venueOf(await conversationBetween(parts, id, id), sleeper),
    visit: async (personId, agentId, work) =>
      change(await conversationBetween(parts, personId, agentId), work),

    audit(reader, { person, ...query }) {
      const scope = person === undefined ? undefined : eq(calls.personId, person);
      return listCalls(store.db, { reader, scope }, query);
    },

    runMainSessions() {
      consume("main", MAIN_CONCURRENCY, (id) => runner.run(id, mainRole));
      consume("sleep", SLEEP_CONCURRENCY, (id) => sleeper.runIfDue(id));
    },

    runWorkers() {
      consume("worker", OFFERS_AT_ONCE, (id) => slots.offer(id));
      void slots.fill();
    },

    async modelsChanged() {
      await retryWaitingSessions(parts);
      await sweep(parts, false);
    },

    async definitionChanged(agentId) {
      await retrySessionsOf(parts, agentId);
      await sweep(parts, false);
    },

    async drain() {
      queue.stopConsuming();
      await Promise.all([slots.close(), runner.drain(), sleeper.drain()]);
    },

    async close() {
      const patrolled = Promise.all([sweeper.close(), tidier.close()]);
      runner.stop();
      sleeper.stop();
      stopListening();
      await Promise.all([patrolled.then(() => pruner.close()), slots.close()]);
      await runner.drain();
      await queue.close();
    },
  };
}
