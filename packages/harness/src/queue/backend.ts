import type { JobsOptions, WorkerOptions } from "bullmq";
import type { Lane, Queue } from "./queue.ts";

/** Where BullMQ keeps its jobs: all that differs between the two deployments. */
export interface Backend extends Pick<Queue, "inspect"> {
  producer(lane: Lane): Producer;
  consumer(lane: Lane, concurrency: number, run: (job: { data: WakeUp }) => Promise<void>): Consumer;
  close(): void;
}

export interface WakeUp {
  sessionId: string;
}

export interface Producer {
  add(name: string, data: WakeUp, options: JobsOptions): Promise<unknown>;
  close(): Promise<void>;
}

export interface Consumer {
  /** Resolves once the running jobs are recorded as finished. */
  pause(): Promise<void>;
  close(force: boolean): Promise<void>;
}

/** Nobody reads BullMQ's history of events, and on PostgreSQL a length of 0 would keep all of it. */
export const producerOptions = { streams: { events: { maxLen: 1 } } };

export const consumerOptions = {
  // A wake-up interrupts this wait, so it only sets how soon a connection that has hung is replaced, in seconds.
  drainDelay: 5,
  runRetryDelay: 1_000,
  // The harness decides when a session has crashed too often.
  maxStalledCount: 1_000_000,
} satisfies Partial<WorkerOptions>;
