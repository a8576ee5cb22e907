import { plain } from "../terminal/text.ts";

export interface JsonFlag {
  readonly json?: boolean | undefined;
}

/** Every line that these commands print goes through here, since most of them hold stored text. */
export function print(text: string): void {
  console.log(plain(text));
}

/** For what isn't the result, so that it stays out of a pipe. */
export function remark(text: string): void {
  console.error(plain(text));
}

/** The same data, with the characters that JSON leaves bare but a terminal obeys written as escapes. */
export function printJson(value: unknown): void {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

  console.log(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escaped));
}

export function report<Value>({ json }: JsonFlag, value: Value, inWords: (value: Value) => string): void {
  if (json) printJson(value);
  else print(inWords(value));
}
