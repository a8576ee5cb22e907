import type { Model, Reply } from "@retinue/models";
import type { Change } from "../conversation/change.ts";
import type { Decision } from "../permissions/audit.ts";
import type { Lease, Rest, Writer } from "../session/lease.ts";
import type { Opening } from "../session/log.ts";
import type { Obstacle } from "../session/outages.ts";
import type { Caps } from "../window/caps.ts";
import type { Entry, OpenCall } from "../window/window.ts";
import type { Action } from "./action.ts";

/** All that makes a main session differ from a worker. The loop knows nothing else of either. */
export interface Role {
  /** As they are chosen now. */
  readonly models: readonly Model[];
  readonly system: string;
  /** Whether a change to `system` is worth a new window. Otherwise it holds from the next. */
  readonly followsSystem: boolean;
  readonly actions: readonly Action[];
  /** The most that its window may hold, and the setting that says so. */
  readonly window: { readonly tokens: number; readonly setting: string };
  /** A longer input is saved as a file and passed by reference, with only `shown` tokens of it. */
  readonly longestInput: { readonly tokens: number; readonly shown: number };
  /** The model calls that it may make for one input. */
  readonly mostSteps: number;

  /** What the next window opens with, within `caps.opening`. The lease still has the window that is closing. */
  opening(caps: Caps, tail: readonly Entry[]): Promise<Opening | Obstacle>;

  /** Whether a reply with nothing in it is in order at this point. */
  maySayNothing(): boolean;

  /** Whether it should stop before its next step, and stay due, so that someone else's session can run. */
  givesWay?(): boolean;

  /** Whether a call may run. Without this, every call may. */
  ruleOn?(action: Action, open: OpenCall): Promise<Ruling>;

  /** Takes over whatever an earlier runner left outside the database. */
  prepare?(): Promise<void>;
  /** Ends whatever its calls have left running: before its last reply is logged, and whenever a run ends. */
  rest?(): Promise<void>;

  /** Takes a reply's text as it is written. */
  readonly draft?: Draft;

  // Each of these commits together with the event that it answers.

  /** It has read input that calls for a reply. */
  onInput?(writer: Writer): Promise<void>;
  onOpened?(writer: Writer, opening: Opening): Promise<void>;
  /** A window has closed because nothing more would fit. */
  onFull?(writer: Writer): Promise<void>;
  onReply?(writer: Writer, reply: Reply, caps: Caps): Promise<void>;
  /** The reply ends the turn. */
  onLastReply(writer: Writer, text: string): Promise<void>;
  onParked?(writer: Writer, obstacle: Obstacle): Promise<void>;
  /** What it was parked on has gone. */
  onResumed?(writer: Writer): Promise<void>;
  onFailed(writer: Writer, reason: string): Promise<void>;
  /** Its runner is letting go of it. */
  onReleased(change: Change, rest: Rest): Promise<void>;
}

export type Ruling =
  | { readonly kind: "cleared"; readonly decision: Decision }
  /** It can't be done as asked, so there is nothing to decide. */
  | { readonly kind: "unfit"; readonly decision: Decision; readonly error: unknown }
  /** `text` is its result. */
  | { readonly kind: "barred"; readonly decision: Decision; readonly text: string }
  /** `wait` resolves to true once the session waits for the person, or to false if the call can be ruled on again. */
  | { readonly kind: "undecided"; wait(): Promise<boolean> };

export type RoleFor = (lease: Lease) => Role;

export interface Draft {
  add(text: string): void;
  /** What has been added since the last reply, if anything, will not be part of one. */
  discard(): void;
}
