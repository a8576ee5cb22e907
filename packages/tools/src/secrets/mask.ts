import { Finder, type Span, type Target } from "./finder.ts";
import { formsOf } from "./forms.ts";
import { marked, markedPieces, spansIn } from "./scan.ts";

export interface NamedValue {
  readonly name: string;
  readonly value: string;
}

/** What is worked out once from some values. */
interface Layer {
  readonly marks: readonly string[];
  readonly inText: Finder;
  readonly inBytes: Finder;
}

/** Puts `[secret:NAME]` wherever the value of a secret stands. */
export class Mask {
  readonly #layers: readonly Layer[];

  /** It also hides all that `others` do, which takes no work. */
  constructor(secrets: readonly NamedValue[], others: readonly Mask[] = []) {
    this.#layers = [...layerOf(secrets), ...others.flatMap((other) => other.#layers)];
  }

  /** Roughly the memory that it holds. */
  get bytes(): number {
    const finders = new Set(this.#layers.flatMap(({ inText, inBytes }) => [inText, inBytes]));
    return [...finders].reduce((total, { bytes }) => total + bytes, 0);
  }

  text(text: string): string {
    return marked(text, this.spansIn(text));
  }

  /** Where values stand, in order. */
  spansIn(text: string): Span[] {
    const finders = this.#layers.map(({ inText }) => inText);
    return finders.length > 0 ? spansIn(text, finders) : [];
  }

  /**
   * For bytes of any kind, in pieces. It holds back the last 256 or so, however like a value they are. Unless some
   * value has several lines, it holds back no more than the unfinished line.
   */
  async *stream(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    const finders = this.#layers.map(({ inBytes }) => inBytes);
    if (finders.length === 0) return yield* pieces;

    async function* texts(): AsyncGenerator<string> {
      for await (const piece of pieces) yield asBytes(piece);
    }
    for await (const text of markedPieces(texts(), finders)) {
      if (text !== "") yield Buffer.from(text, "latin1");
    }
  }

  /** A mark of this mask's that stands in `text`, if any does. */
  markIn(text: string): string | undefined {
    return this.#layers.flatMap(({ marks }) => marks).find((mark) => text.includes(mark));
  }

  /** The mark of a secret that stands in `text`, as its value or as that mark. */
  secretIn(text: string): string | undefined {
    return this.markIn(this.text(text));
  }
}

function layerOf(secrets: readonly NamedValue[]): Layer[] {
  const targets = secrets.flatMap(({ name, value }): Target[] => {
    const mark = `[secret:${name}]`;
    return formsOf(value).map((form) => ({ form, mark }));
  });
  if (targets.length === 0) return [];

  const inText = new Finder(targets);
  const isAscii = targets.every(({ form, mark }) => !/\P{ASCII}/u.test(form + mark));
  const inBytes = isAscii
    ? inText
    : new Finder(targets.map(({ form, mark }) => ({ form: asBytes(form), mark: asBytes(mark) })));

  return [{ marks: [...new Set(targets.map(({ mark }) => mark))], inText, inBytes }];
}

/** Latin-1 has one character for each byte, so whatever isn't replaced comes through unchanged. */
function asBytes(content: string | Uint8Array): string {
  return Buffer.from(content).toString("latin1");
}
