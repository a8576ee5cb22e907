import { counted } from "../../terminal/text.ts";

const LONGEST_INLINE = 300;

/** Stands a short label in for each paste that one line can't hold, until the line is sent. */
export class Pastes {
  readonly #texts = new Map<string, string>();

  /** Returns what to put in the line. */
  add(pasted: string): string {
    // Terminals send a line's end as Enter does.
    const text = pasted.replace(/\r\n?/g, "\n");
    if (text.length <= LONGEST_INLINE && !/\p{Cc}/u.test(text)) return text;

    const lines = text.trimEnd().split("\n").length;
    const size = lines > 1 ? counted(lines, "line") : counted(text.length, "character");
    const label = `[paste ${this.#texts.size + 1}: ${size}]`;

    this.#texts.set(label, text);
    return label;
  }

  expand(line: string): string {
    return line.replace(/\[paste \d+: [\d,]+ [a-z]+\]/g, (label) => this.#texts.get(label) ?? label);
  }
}
