import { isCancel, log, password, text } from "@clack/prompts";
import { roomBeside, wrapped } from "../terminal/layout.ts";
import { plain } from "../terminal/text.ts";

/** The person pressed Ctrl-C or Escape. */
export class Cancelled extends Error {}

/** The width of the line that runs down the left of the questions. */
const GUIDE_COLUMNS = 3;

export async function answer<Value>(question: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await question;
  if (isCancel(value)) throw new Cancelled();
  return value as Exclude<Value, symbol>;
}

/** `fault` says what is wrong with an answer, if anything is. Enter alone takes the suggestion. */
export async function askText(
  message: string,
  suggestion: string | undefined,
  fault: (answer: string) => string | undefined,
): Promise<string> {
  const meant = (typed = ""): string => typed.trim() || (suggestion ?? "");
  const validate = (typed?: string): string | undefined => fault(meant(typed));

  return meant(await answer(text({ message, placeholder: suggestion, defaultValue: suggestion, validate })));
}

export async function askSecret(message: string): Promise<string> {
  const validate = (typed = ""): string | undefined =>
    /^[!-~]+$/.test(typed.trim()) ? undefined : "Paste the whole key. It has no spaces or accents.";

  return (await answer(password({ message, validate, clearOnError: true }))).trim();
}

export function say(kind: "info" | "warn" | "error" | "message", words: string): void {
  log[kind](wrapped(plain(words), roomBeside(GUIDE_COLUMNS)).join("\n"));
}
