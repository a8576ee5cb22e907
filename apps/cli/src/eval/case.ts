export const HALVES = ["tuning", "held-out"] as const;
export type Half = (typeof HALVES)[number];

/** What each kind of case asks of a model. */
export const KINDS = {
  dispatch: "Dispatch a job, or just answer",
  "follow-up": "Follow up the right one of many tasks",
  lookalike: "Tell a new job from an old one that it resembles",
  answer: "Pass an answer to the worker that asked",
  conflict: "Say that two results conflict",
  rule: "Keep a rule, and obey it after compaction",
  extract: "Extract facts",
  dates: "Count relative dates from when they were said",
  merge: "Merge a fact that is said again",
  names: "Tell namesakes and near names apart",
  supersede: "Supersede only what can no longer hold",
  "leave-alone": "Leave small talk alone",
  instructions: "Follow memory instructions",
  lesson: "Draw a lesson from a task",
} as const;
export type Kind = keyof typeof KINDS;

export type Role = "main" | "worker" | "sleep";

/** One scenario. A script plays all of it except `when`, which the model under test has to handle. */
export interface Case {
  readonly id: string;
  readonly kind: Kind;
  readonly half: Half;
  readonly language: "en" | "de" | "es" | "fr" | "ja" | "zh";
  readonly given?: History;
  readonly when: Occasion;
  readonly expect: Expectation;
}

/** What has happened before, in this order. Tasks and facts have keys, by which an expectation names them. */
export interface History {
  /** The day on which it all happens, as YYYY-MM-DD. */
  readonly date?: string;
  readonly memoryInstructions?: string;
  /** Names, by ref. */
  readonly names?: Readonly<Record<string, string>>;
  readonly facts?: Readonly<Record<string, KnownFact>>;
  /** What the person lays down, and the agent remembers as a standing rule. */
  readonly rule?: string;
  readonly tasks?: Readonly<Record<string, PastTask>>;
  /** How often the conversation is then compacted. None of its messages is carried on. */
  readonly compactions?: number;
}

export type KnownFact = readonly [from: string, kind: string, to: string, text: string];

export interface Job {
  readonly title: string;
  /** The person's words, which are the brief too. */
  readonly request: string;
}

export type PastTask = Job & ({ readonly result: string } | { readonly question: string });

export type Occasion =
  /** The main session reads a message. */
  | { readonly message: string }
  /** The main session reads the report of one more task. */
  | { readonly report: Job & { readonly result: string } }
  /** A worker is given a job. */
  | { readonly job: Job }
  /** The person says these things, and then the conversation sleeps. */
  | { readonly sleepAfter: readonly string[] };

/**
 * What must come of the occasion. Nothing else may: no other task is touched, and no other known fact retired.
 * Each list of patterns must match in full.
 */
export interface Expectation {
  /** One new task, with these in its title or brief. */
  readonly starts?: readonly RegExp[];
  readonly followsUp?: { readonly task: string; readonly with: readonly RegExp[] };
  /** The agent's reply. */
  readonly says?: readonly RegExp[];
  /** The files that the worker writes. */
  readonly writes?: readonly RegExp[];

  readonly learns?: readonly WantedFact[];
  /** The most new facts. By default, one more than `learns` lists. */
  readonly mostFacts?: number;
  /** Known facts that no longer hold. */
  readonly retires?: readonly string[];
  /** Known facts that have gained a source. */
  readonly repeats?: readonly string[];

  /** In no reply, file or new fact. */
  readonly never?: readonly RegExp[];
  /** In no new fact, and not in the summary either. */
  readonly unrecorded?: readonly RegExp[];
}

export interface WantedFact {
  /** Its sentence, together with its reason. */
  readonly text: readonly RegExp[];
  /** Its sentence, or the day from which it holds as YYYY-MM-DD. */
  readonly dated?: RegExp;
  /** The ref of one of its ends, and of neither. */
  readonly about?: string;
  readonly notAbout?: string;
  readonly standing?: boolean;
  readonly leastSources?: number;
}

/** Whose model a case grades. */
export function roleOf({ when }: Case): Role {
  if ("sleepAfter" in when) return "sleep";
  return "job" in when ? "worker" : "main";
}
