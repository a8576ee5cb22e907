import { styleText } from "node:util";
import { hanging, wrapped } from "../terminal/layout.ts";
import { plain } from "../terminal/text.ts";

export interface Screen {
  write(text: string): unknown;
  /** Only a terminal has this. */
  hasColors?(): boolean;
}

type Style = Parameters<typeof styleText>[0];

const COLUMNS = 80;
const LABEL_COLUMNS = 8;

/** Tells the story, within 80 columns. */
export class Narrator {
  readonly #screen: Screen;
  #isInDialogue = false;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  heading(text: string): void {
    this.#isInDialogue = false;
    this.#screen.write(`\n${this.#styled("bold", text)}\n`);
  }

  /** Prose. After dialogue, it starts a new paragraph. */
  tell(text: string): void {
    if (this.#isInDialogue) this.#screen.write("\n");
    this.#isInDialogue = false;
    this.#write("", 0, text);
  }

  /** What someone said, or what a file or memory holds. */
  show(source: string, text: string): void {
    this.#labelled(source, "cyan", text);
  }

  /** Something that a check has just found to be so. */
  confirm(text: string): void {
    this.#labelled("✓", "green", text);
  }

  fail(text: string): void {
    this.#labelled("✗", "red", text);
  }

  #labelled(label: string, style: Style, text: string): void {
    if (!this.#isInDialogue) this.#screen.write("\n");
    this.#isInDialogue = true;
    this.#write(`${this.#styled(style, label.padStart(LABEL_COLUMNS))}  `, LABEL_COLUMNS + 2, text);
  }

  #write(label: string, margin: number, text: string): void {
    const rows = wrapped(plain(text), COLUMNS - margin, { hard: true });
    this.#screen.write(`${hanging(label, margin, rows)}\n`);
  }

  #styled(style: Style, text: string): string {
    return this.#screen.hasColors?.() ? styleText(style, text) : text;
  }
}
