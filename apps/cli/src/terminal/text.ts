import { stripVTControlCharacters } from "node:util";

/** Control characters other than tab and newline, and the marks that make text read in another order. */
const STEERING = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal will show and not obey. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(STEERING, "");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** How to run another command, in the way that this one was run. */
export function invocation(words: string): string {
  return process.env.npm_lifecycle_event === "start" ? `npm start -- ${words}` : `retinue ${words}`;
}

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== "dumb";
}
