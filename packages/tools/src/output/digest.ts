import { stripVTControlCharacters } from "node:util";
import { estimateTokens } from "@retinue/models";
import { tailWithin } from "@retinue/models/internal";
import { type Block, linesOf } from "./blocks.ts";
import { DIGEST, howToReadOn, tooLong } from "./output.prompt.ts";
import { shortened } from "./shortened.ts";

interface Line {
  readonly number: number;
  readonly text: string;
}

/** Lines that differ only in their numbers and ids. */
interface Alike extends Line {
  count: number;
}

/** What a digest takes at most, whatever room there is. */
const MOST_TOKENS = 700;
const LINE_TOKENS = 70;
const END_LINES = 12;
const MOST_SHAPES = 2000;

/** The characters of a line that are held. */
const HELD = 400;

const ERROR =
  /error|exception|fatal|panic|traceback|\bfail|\bdenied|\bnot ok\b|segmentation fault|\berr\b|critical/i;

/** Shows a long text as its head, the lines that look like errors and its tail, and says how to read the rest. */
export async function digestOf(blocks: AsyncIterable<Block>, path: string, budget: number): Promise<string> {
  const errors = new Map<string, Alike>();
  const head: Line[] = [];
  let last: Block[] = [];

  for await (const block of blocks) {
    if (head.length < END_LINES) head.push(...numbered(block).slice(0, END_LINES - head.length));
    if (ERROR.test(block.text)) for (const line of numbered(block)) noteIfError(errors, line);
    last = [...last.slice(-1), block];
  }

  const tail = last.flatMap(numbered).slice(-END_LINES);
  const opening = tooLong(tail.at(-1)?.number ?? 0);
  const closing = howToReadOn(path);
  const room =
    Math.min(budget, MOST_TOKENS) - estimateTokens([opening, closing, ...Object.values(DIGEST)].join("\n"));

  // A line that says "error" on every pass of a loop must not hide the one that says it once.
  const rarestFirst = [...errors.values()].sort((a, b) => a.count - b.count);
  const shownErrors = within(rarestFirst, room * 0.45, errorLine).sort((a, b) => a.number - b.number);
  const left = room - tokensOf(shownErrors);
  const shownHead = within(head, left * 0.4, (line) => start(line.text));
  const shownTail = within(tail.reverse(), left - tokensOf(shownHead), (line) => end(line.text)).reverse();

  return [
    opening,
    ...section(DIGEST.head, shownHead),
    ...section(shownErrors.length < errors.size ? DIGEST.someErrors : DIGEST.errors, shownErrors),
    ...section(DIGEST.tail, shownTail),
    closing,
  ].join("\n");
}

function numbered(block: Block): Line[] {
  return linesOf(block).map((text, index) => ({ number: block.line + index, text }));
}

function noteIfError(errors: Map<string, Alike>, { number, text }: Line): void {
  const at = text.search(ERROR);
  if (at < 0) return;

  const from = at > HELD / 4 ? at - HELD / 8 : 0;
  const part = (from > 0 ? "…" : "") + text.slice(from, from + HELD);
  const shape = part.replace(/\w*\d\w*/g, "#");
  const alike = errors.get(shape);

  // The copy lets go of the block, which a slice would keep in memory.
  if (alike) alike.count += 1;
  else if (errors.size < MOST_SHAPES) errors.set(shape, { number, text: structuredClone(part), count: 1 });
}

function errorLine({ text, count }: Alike): string {
  return count > 1 ? `${start(text)} [and ${count - 1} like it]` : start(text);
}

/** As many of the first lines as fit, as they are to be shown. */
function within<Kind extends Line>(
  lines: readonly Kind[],
  tokens: number,
  show: (line: Kind) => string,
): Line[] {
  const shown: Line[] = [];
  for (const line of lines) {
    const next = { number: line.number, text: `${line.number}: ${show(line)}` };
    if (tokensOf([...shown, next]) > tokens) break;
    shown.push(next);
  }
  return shown;
}

function start(text: string): string {
  return shortened(stripVTControlCharacters(text.slice(0, HELD)), LINE_TOKENS);
}

function end(text: string): string {
  const plain = stripVTControlCharacters(text.slice(-HELD));
  const part = tailWithin(plain, LINE_TOKENS);
  return part.length < plain.length ? `…${part}` : part;
}

function tokensOf(lines: readonly Line[]): number {
  return lines.reduce((total, { text }) => total + estimateTokens(`${text}\n`), 0);
}

function section(title: string, lines: readonly Line[]): string[] {
  return lines.length > 0 ? [title, ...lines.map(({ text }) => text)] : [];
}
