/** What one command may take. */
export interface ShellLimits {
  /** Its time, unless it asks for another, and the most that it can ask for. */
  readonly seconds: number;
  readonly mostSeconds: number;
  /** How long it holds up the worker before it goes on as a job. */
  readonly foregroundSeconds: number;
  /** The commands that one task may have running. */
  readonly jobs: number;
  readonly outputBytes: number;
  readonly processes: number;
  readonly memoryBytes: number;
  /** The largest file that it can write. */
  readonly fileBytes: number;
  /** The size of its `/tmp`. */
  readonly scratchBytes: number;
}

/** A limit that a command is stopped at. */
export type Limit = "seconds" | "outputBytes" | "processes" | "memoryBytes";

const MIB = 1024 ** 2;
const GIB = 1024 ** 3;

export const DEFAULT_LIMITS: ShellLimits = {
  seconds: 10 * 60,
  mostSeconds: 4 * 60 * 60,
  foregroundSeconds: 30,
  jobs: 4,
  outputBytes: 256 * MIB,
  processes: 512,
  memoryBytes: 4 * GIB,
  fileBytes: 4 * GIB,
  scratchBytes: GIB,
};

/** An interpreter holds every file and pipe in memory, so it is given less than real programs are. */
export const MOST_INTERPRETER_BYTES: number = 768 * MIB;

/** Commands give way to chat. */
export const NICENESS = 10;
