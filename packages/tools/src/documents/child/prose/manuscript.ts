import type { Entry, Writing } from "../../job.ts";
import { Refusal } from "../refusal.ts";
import { type Alignment, type Block, blocksOf, plainText, type Span, type TableBlock } from "./markdown.ts";

/** What a docx and a PDF are both made from. */
export interface Manuscript {
  readonly blocks: readonly Block[];
  readonly title: string | undefined;
  readonly isLandscape: boolean;
}

export interface ColumnLayout {
  /** Of the table's width. */
  readonly share: number;
  readonly alignment: Alignment;
}

const MOST_PORTRAIT_COLUMNS = 7;
const MOST_COLUMNS = 20;

/** In characters. */
const LONGEST_UNBROKEN = 22;
const LONGEST_WANTED = 60;
const CELL_PADDING = 4;
const LINE_LENGTH = 85;

const FIGURE = /^([A-Z]{3} )?[-+−(\p{Sc} ]*(?!0\d)\d[\d.,'\s]*[)%\p{Sc} ]*([A-Z]{3})?$/u;

export function manuscriptOf({ markdown = "", rows }: Writing): Manuscript {
  const blocks = rows ? [tableOf(rows)] : blocksOf(markdown);
  const heading = blocks.find((block) => block.kind === "heading");

  const columns = blocks.reduce(
    (most, block) => Math.max(most, block.kind === "table" ? block.alignments.length : 0),
    0,
  );
  if (columns > MOST_COLUMNS) {
    throw new Refusal(`was not written: no page fits a table of over ${MOST_COLUMNS} columns. Write an xlsx`);
  }

  return {
    blocks,
    title: heading && plainText(heading.spans),
    isLandscape: columns > MOST_PORTRAIT_COLUMNS,
  };
}

/** Each column first gets room for its longest word, and the rest goes to those with more to say. Figures go right. */
export function columnsOf({ rows, alignments }: TableBlock): ColumnLayout[] {
  const texts = alignments.map((_, index) => rows.map((row) => plainText(row[index] ?? [])));
  const longest = (pieces: string[], most: number): number =>
    Math.min(
      pieces.reduce((length, piece) => Math.max(length, piece.length), 0),
      most,
    ) + CELL_PADDING;

  const sizes = texts.map((cells) => {
    const least = longest(
      cells.flatMap((cell) => (FIGURE.test(cell) ? [cell] : cell.split(/\s/))),
      LONGEST_UNBROKEN,
    );
    return { least, more: longest(cells, LONGEST_WANTED) - least };
  });

  const spare = Math.max(LINE_LENGTH - sum(sizes.map(({ least }) => least)), 0);
  const granted = Math.min(spare / (sum(sizes.map(({ more }) => more)) || 1), 1);
  const widths = sizes.map(({ least, more }) => least + more * granted);

  return widths.map((width, index) => {
    const body = texts[index]?.slice(1).filter((text) => text !== "") ?? [];
    const isFigures = body.filter((text) => FIGURE.test(text)).length * 2 > body.length;
    return { share: width / sum(widths), alignment: alignments[index] ?? (isFigures ? "right" : "left") };
  });
}

/** Markdown can't leave out a table's header, so people leave it empty. */
export function shownRows({ rows }: TableBlock): { rows: Span[][][]; hasHeader: boolean } {
  const hasHeader = rows.length === 1 || rows[0]?.some((cell) => plainText(cell) !== "") === true;
  return { rows: hasHeader ? rows : rows.slice(1), hasHeader };
}

function tableOf(rows: readonly (readonly Entry[])[]): TableBlock {
  const length = rows.reduce((most, row) => Math.max(most, row.length), 1);

  return {
    kind: "table",
    rows: rows.map((row) => Array.from({ length }, (_, index) => [{ text: textOf(row[index] ?? null) }])),
    alignments: Array.from({ length }, () => null),
  };
}

function textOf(entry: Entry): string {
  if (entry && typeof entry === "object")
    throw new Refusal("can't hold a formula. Give its value, or write an xlsx");
  return String(entry ?? "");
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
