import { FILLING } from "./size.ts";

/**
 * The most that each part of a prompt may take, in tokens. All are shares of the room that the system prompt
 * and tools leave, so that a new window with the fullest possible step or batch in it still fits.
 */
export interface Caps {
  readonly window: number;
  readonly room: number;
  /** What a window opens with: memory, a summary and tasks, or a brief and notes. */
  readonly opening: number;
  /** Old messages that are carried into a new window only to keep the thread. */
  readonly tail: number;
  /** The inputs that one model call answers. */
  readonly batch: number;
  /** What comes to mind for one batch. */
  readonly cue: number;
  /** The results of one step's calls, together. */
  readonly results: number;
  readonly output: number;
}

/** With less room than this, not even a report fits. */
export const LEAST_ROOM = 600;

export function capsFor(window: number, fixed: number, output: number): Caps {
  const room = window - fixed;
  const share = (fraction: number, most = Number.POSITIVE_INFINITY): number =>
    Math.min(Math.floor(room * fraction), most);

  return {
    window,
    room,
    opening: share(0.3),
    tail: share(0.15, 4000),
    batch: share(0.25),
    cue: share(0.1, 800),
    results: share(0.3, 30_000),
    output,
  };
}

export function leastWindow(fixed: number): number {
  return Math.max(Math.ceil(fixed / FILLING), fixed + LEAST_ROOM);
}
