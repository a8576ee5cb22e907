import type { Link } from "../local/link.ts";

/** What a command can reach. */
export interface Controls {
  readonly link: Link;
  say(text: string): void;
  /** Turns a path in the person's spaces into one that they can open, where there is one. */
  locate(path: string): string;
  /** Has a file go with the next message, once `path` has resolved. */
  attach(path: Promise<string>): void;
  sendToTask(task: string, text: string): Promise<void>;
  stop(): Promise<void>;
  settled(): Promise<void>;
  leave(): void;
}

export interface Command {
  /** Its arguments, as /help shows them. The last takes the rest of the line, and brackets make one optional. */
  readonly takes?: string;
  readonly does: string;
  /** Resolves to what to show, unless the feed will bring the news. */
  run(controls: Controls, ...values: string[]): Promise<unknown> | unknown;
}

export type Commands = Readonly<Record<string, Command>>;

export function firstWord(text: string): [word: string, rest: string] {
  const end = text.search(/\s|$/);
  return [text.slice(0, end), text.slice(end).trim()];
}
