import { paragraph } from "./layout.ts";
import { plain } from "./text.ts";

// Much of what a command prints is stored text, so none of these lets it steer the terminal.

export interface JsonFlag {
  readonly json?: boolean | undefined;
}

export function print(text: string): void {
  console.log(plain(text));
}

/** For what isn't the result, so that it stays out of a pipe. */
export function remark(text: string): void {
  console.error(plain(text));
}

export function printWrapped(prose: string): void {
  console.log(paragraph(plain(prose)));
}

export function remarkWrapped(prose: string): void {
  console.error(paragraph(plain(prose)));
}

/** Escapes the characters that JSON leaves bare but a terminal obeys. */
export function printJson(value: unknown): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

  console.log(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped));
}

export function report<Value>({ json }: JsonFlag, value: Value, inWords: (value: Value) => string): void {
  if (json) printJson(value);
  else print(inWords(value));
}
