/** Each kind of work has a lane of its own, so that none can starve another. */
export type Lane = "main" | "worker" | "sleep";

/** Wake-ups, and nothing else. The database knows what is due, so a queue may lose everything it holds. */
export interface Queue {
  /**
   * Never throws and never waits. Wake-ups for a session that is already queued are merged, and any number
   * that come while it runs cause one more run afterwards.
   */
  wake(lane: Lane, sessionId: string): void;

  consume(lane: Lane, concurrency: number, run: (sessionId: string) => Promise<void>): void;

  /** Takes no more jobs, and resolves once the running ones have returned. */
  close(): Promise<void>;
}
