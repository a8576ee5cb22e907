import { PassThrough } from "node:stream";
import { styleText } from "node:util";
import { hanging, roomBeside, wrapped } from "../../terminal/layout.ts";
import { plain } from "../../terminal/text.ts";
import { Editor } from "./editor.ts";
import type { Screen, Voice } from "./screen.ts";

const COLOURS = { you: "cyan", agent: "green", task: "magenta", notice: "yellow", error: "red" } as const;
const MARGIN = 7;
const FRAME_MS = 30;

/** The rows that a draft leaves for the line being typed. What scrolls off the top can't be redrawn. */
const ROWS_FOR_TYPING = 8;

/** A transcript that scrolls, and below it the reply being written and the line being typed. */
export class TerminalScreen implements Screen {
  readonly isWatched = true;
  readonly #entries = new PassThrough({ objectMode: true });
  #editor: Editor | undefined;
  #lastVoice: Voice | undefined;
  #draft: string | undefined;
  #status = "";
  #frame: NodeJS.Timeout | undefined;

  entries(): AsyncIterable<string> {
    this.#editor = new Editor(this.#prompt(), {
      onEntry: (text, shown) => {
        this.print("you", shown);
        this.#entries.write(text);
      },
      onClose: () => this.close(),
    });
    return this.#entries;
  }

  print(voice: Voice, text: string): void {
    const gap = voice === "task" && this.#lastVoice === "task" ? "" : "\n";
    const block = `${gap}${blockOf(voice, plain(text).trim())}\n`;
    this.#lastVoice = voice;

    this.#editor?.setPrompt(this.#prompt());
    if (this.#editor) this.#editor.printAbove(block);
    else process.stdout.write(block);
  }

  showDraft(text: string | undefined): void {
    this.#draft = text;
    this.#redrawSoon();
  }

  showStatus(text: string): void {
    this.#status = text;
    this.#redrawSoon();
  }

  close(): void {
    if (!this.#editor) return;

    this.#editor.close();
    this.#editor = undefined;
    this.#entries.end();
    process.stdout.write("\n");
  }

  #redrawSoon(): void {
    this.#frame ??= setTimeout(() => {
      this.#frame = undefined;
      this.#editor?.setPrompt(this.#prompt());
    }, FRAME_MS);
  }

  #prompt(): string {
    const draft = this.#draft === undefined ? "" : `\n${draftBlock(this.#draft)}\n`;
    const status = this.#status && styleText("dim", `${this.#status} `);

    return `${draft}\n${status}${styleText(COLOURS.you, "›")} `;
  }
}

function blockOf(voice: Voice, text: string): string {
  if (voice === "info") return wrapped(text, roomBeside(0)).join("\n");
  return hanging(labelOf(voice), MARGIN, wrapped(text, roomBeside(MARGIN)));
}

/** As much of a draft's end as fits. The finished message is printed whole. */
function draftBlock(draft: string): string {
  const columns = roomBeside(MARGIN);
  const height = Math.max(1, process.stdout.rows - ROWS_FOR_TYPING);

  // Cut in large steps, so that the rows don't shift with every word.
  const step = columns * height;
  const end = draft.slice(Math.max(0, Math.floor(draft.length / step) - 1) * step);
  const rows = wrapped(plain(end).trim() || "…", columns, { hard: true });

  return hanging(labelOf("agent"), MARGIN, rows.slice(-height));
}

function labelOf(voice: keyof typeof COLOURS): string {
  return styleText(COLOURS[voice], voice.padEnd(MARGIN));
}
