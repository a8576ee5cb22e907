import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  Document,
  ExternalHyperlink,
  Footer,
  type ILevelsOptions,
  type IParagraphOptions,
  Packer,
  PageNumber,
  Paragraph,
  type ParagraphChild,
  Tab,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
} from "docx";
import { WRITTEN, type Writing, type Written } from "../../job.ts";
import { PALETTE } from "../palette.ts";
import { Refusal } from "../refusal.ts";
import { CODE_FONT, INDENT, STYLES } from "./docx-styles.ts";
import { columnsOf, manuscriptOf, shownRows } from "./manuscript.ts";
import type { Block, ListBlock, Span, TableBlock } from "./markdown.ts";

/** Lengths are in twentieths of a point. */
const A4 = { width: 11_906, height: 16_838 };
const MARGIN = 1304;

const HEADINGS = ["Heading1", "Heading2", "Heading3", "Heading4", "Heading5", "Heading6"] as const;
const LIST_LEVELS = 9;
const RULE = { style: "single", size: 4, color: PALETTE.rule } as const;

export async function writeDocx(job: Writing, folder: string): Promise<Written> {
  const { blocks, title, isLandscape } = manuscriptOf(job);
  const composer = new Composer((isLandscape ? A4.height : A4.width) - 2 * MARGIN);
  const children = composer.blocks(blocks);

  const pageNumber = new TextRun({ children: [PageNumber.CURRENT] });
  const page = {
    size: { ...A4, orientation: isLandscape ? "landscape" : "portrait" },
    margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN },
  } as const;

  const document = new Document({
    title,
    creator: "Retinue",
    lastModifiedBy: "Retinue",
    styles: STYLES,
    numbering: { config: composer.lists },
    sections: [
      {
        // The first page has no number, so a letter of one page has none.
        properties: { page, titlePage: true },
        footers: {
          default: new Footer({ children: [new Paragraph({ style: "Footer", children: [pageNumber] })] }),
        },
        children,
      },
    ],
  });

  await writeFile(join(folder, WRITTEN), await Packer.toBuffer(document));
  return { notes: [] };
}

class Composer {
  /** Each list has a numbering of its own, so that it starts again. */
  readonly lists: { reference: string; levels: ILevelsOptions[] }[] = [];
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  blocks(blocks: readonly Block[], look: IParagraphOptions = {}, depth = 0): (Paragraph | Table)[] {
    return blocks.flatMap((block, index) => {
      const startsPage = index > 1 && blocks[index - 1]?.kind === "break";
      return this.#block(block, startsPage ? { ...look, pageBreakBefore: true } : look, depth);
    });
  }

  #block(block: Block, look: IParagraphOptions, depth: number): (Paragraph | Table)[] {
    const { pageBreakBefore, ...inherited } = look;
    const opening = pageBreakBefore ? [spacer({ pageBreakBefore })] : [];

    switch (block.kind) {
      case "heading":
        return [
          new Paragraph({
            pageBreakBefore,
            heading: HEADINGS[block.level - 1],
            children: runsOf(block.spans),
          }),
        ];
      case "paragraph":
        return [new Paragraph({ ...look, children: runsOf(block.spans) })];
      case "code":
        return [new Paragraph({ ...look, style: "Code", children: runsOf([{ text: block.text }]) })];
      case "quote":
        return [...opening, ...this.blocks(block.blocks, { ...inherited, style: "Quote" }, depth)];
      case "list":
        return [...opening, ...this.#list(block, depth)];
      case "table":
        return [...opening, this.#table(block), spacer({})];
      case "rule":
        return [spacer({ pageBreakBefore, border: { bottom: RULE }, spacing: { after: 160, line: 120 } })];
      case "break":
        return [];
    }
  }

  #list({ start, items }: ListBlock, depth: number): (Paragraph | Table)[] {
    const reference = `list-${this.lists.length}`;
    const level = Math.min(depth, LIST_LEVELS - 1);

    const levels = Array.from(
      { length: level + 1 },
      (_, at): ILevelsOptions => ({
        level: at,
        ...(start === undefined
          ? { format: "bullet", text: "•" }
          : { format: "decimal", text: `%${at + 1}.`, start }),
        style: { paragraph: { indent: { left: INDENT * (at + 1), hanging: INDENT * 0.75 } } },
      }),
    );
    this.lists.push({ reference, levels });

    return items.flatMap((item) => [
      ...this.blocks(item.slice(0, 1), { numbering: { reference, level } }),
      ...this.blocks(item.slice(1), { indent: { left: INDENT * (level + 1) } }, depth + 1),
    ]);
  }

  #table(block: TableBlock): Table {
    const columns = columnsOf(block);
    const columnWidths = columns.map(({ share }) => Math.floor(share * this.#width));
    const { rows, hasHeader } = shownRows(block);

    const cellOf = (spans: readonly Span[], index: number, isHeader: boolean): TableCell =>
      new TableCell({
        width: { size: columnWidths[index] ?? 0, type: "dxa" },
        shading: isHeader ? { type: "clear", fill: PALETTE.accent } : undefined,
        children: [
          new Paragraph({
            style: "TableText",
            alignment: columns[index]?.alignment,
            children: runsOf(spans, isHeader),
          }),
        ],
      });

    return new Table({
      width: { size: this.#width, type: "dxa" },
      layout: "fixed",
      columnWidths,
      borders: { ...TableBorders.NONE, insideHorizontal: RULE, bottom: RULE },
      margins: { top: 70, bottom: 70, left: 100, right: 100 },
      rows: rows.map((row, above) => {
        const isHeader = hasHeader && above === 0;
        return new TableRow({
          tableHeader: isHeader || undefined,
          children: row.map((cell, index) => cellOf(cell, index, isHeader)),
        });
      }),
    });
  }
}

/** Word has no space after a table, and joins two that touch. */
function spacer(options: IParagraphOptions): Paragraph {
  return new Paragraph({ spacing: { after: 0, line: 160 }, ...options });
}

function runsOf(spans: readonly Span[], isHeader = false): ParagraphChild[] {
  return spans.flatMap(({ text, isBold, isItalic, isStruck, isCode, link }): ParagraphChild[] => {
    const control = /(?![\t\n\r])[\p{Cc}\uFFFE\uFFFF]/u.exec(text)?.[0];
    if (control)
      throw new Refusal(`was not written: it can't hold the control character ${JSON.stringify(control)}`);

    const runs = text
      .split(/(\r?\n|\t)/)
      .filter(Boolean)
      .map((piece) => {
        if (piece.endsWith("\n")) return new TextRun({ break: 1 });
        if (piece === "\t") return new TextRun({ children: [new Tab()] });

        return new TextRun({
          text: piece,
          bold: isBold || isHeader || undefined,
          italics: isItalic,
          strike: isStruck,
          font: isCode ? CODE_FONT : undefined,
          color: isHeader ? PALETTE.onAccent : undefined,
          style: link && "Hyperlink",
        });
      });
    return link ? [new ExternalHyperlink({ link, children: runs })] : runs;
  });
}
