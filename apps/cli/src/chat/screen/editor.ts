import {
  clearScreenDown,
  createInterface,
  cursorTo,
  emitKeypressEvents,
  type Interface,
  type Key,
  moveCursor,
} from "node:readline";
import { PassThrough } from "node:stream";
import { Pastes } from "./pastes.ts";

const MARK_PASTES = { on: "\x1b[?2004h", off: "\x1b[?2004l" };
const HISTORY_SIZE = 200;

interface EditorListener {
  /** `shown` has labels in place of pastes. The line has been wiped from the screen. */
  onEntry(text: string, shown: string): void;
  onClose(): void;
}

/**
 * The line being typed, kept below whatever is printed. Readline does the editing, but keys reach it through
 * here, because it would take each line of a paste for an entry.
 */
export class Editor {
  readonly #line: Interface;
  readonly #listener: EditorListener;
  readonly #pastes = new Pastes();
  #paste: string[] | undefined;

  constructor(prompt: string, listener: EditorListener) {
    const input = Object.assign(new PassThrough(), { setRawMode });
    const output = process.stdout;

    this.#listener = listener;
    this.#line = createInterface({ input, output, prompt, terminal: true, historySize: HISTORY_SIZE });
    this.#line.on("SIGINT", () => (this.#line.line === "" ? listener.onClose() : this.#discardLine()));

    emitKeypressEvents(process.stdin);
    process.stdin.on("keypress", this.#press).on("end", listener.onClose).resume();
    this.#line.prompt();
  }

  /** It may have several lines, which are redrawn with it. */
  setPrompt(prompt: string): void {
    if (prompt === this.#line.getPrompt()) return;

    this.#line.setPrompt(prompt);
    this.#line.prompt(true);
  }

  printAbove(text: string): void {
    const { rows } = this.#line.getCursorPos();
    wipe(rows);

    // Readline starts a redraw by going up to where it believes the prompt begins.
    process.stdout.write(text + "\n".repeat(rows));
    this.#line.prompt(true);
  }

  close(): void {
    wipe(this.#line.getCursorPos().rows);
    process.stdin.off("keypress", this.#press).pause();
    this.#line.close();
  }

  readonly #press = (character: string | undefined, key: Key): void => {
    if (key.name === "paste-start") this.#paste = [];
    else if (key.name === "paste-end") this.#endPaste();
    else if (this.#paste) this.#paste.push(key.sequence ?? "");
    else if (key.name === "return" || key.name === "enter") this.#enter();
    else if (key.ctrl && key.name === "d" && this.#line.line === "") this.#listener.onClose();
    else this.#line.write(character, key);
  };

  #endPaste(): void {
    this.#line.write(this.#pastes.add(this.#paste?.join("") ?? ""));
    this.#paste = undefined;
  }

  #enter(): void {
    const shown = this.#line.line;
    if (shown.trim() === "") return;

    this.#line.write(undefined, { ctrl: true, name: "e" });
    const { rows } = this.#line.getCursorPos();
    this.#line.write(undefined, { name: "return" });

    wipe(rows + 1);
    this.#line.prompt();
    this.#listener.onEntry(this.#pastes.expand(shown), shown);
  }

  #discardLine(): void {
    this.#line.write(undefined, { ctrl: true, name: "e" });
    this.#line.write(undefined, { ctrl: true, name: "u" });
  }
}

/** Readline calls this on opening and closing, and round a Ctrl-Z. */
function setRawMode(isRaw: boolean): void {
  process.stdout.write(isRaw ? MARK_PASTES.on : MARK_PASTES.off);
  process.stdin.setRawMode(isRaw);
}

function wipe(rowsAbove: number): void {
  moveCursor(process.stdout, 0, -rowsAbove);
  cursorTo(process.stdout, 0);
  clearScreenDown(process.stdout);
}
