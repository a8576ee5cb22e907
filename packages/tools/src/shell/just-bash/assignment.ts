import type { ShellLimits } from "../limits.ts";
import type { Launch } from "../shell.ts";

/** What the interpreter's process is sent, as one line of JSON. */
export interface Assignment {
  readonly launch: Launch;
  readonly limits: ShellLimits;
}

/** What the interpreter's thread answers. */
export interface Answer {
  readonly output: string;
  readonly status: number;
}
