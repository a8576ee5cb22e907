import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import pdfmake from "pdfmake";
import type { Content, ContentText, CustomTableLayout } from "pdfmake/interfaces.js";
import { WRITTEN, type Writing, type Written } from "../../job.ts";
import { PALETTE } from "../palette.ts";
import { Coverage, FONTS } from "./fonts.ts";
import { columnsOf, manuscriptOf, shownRows } from "./manuscript.ts";
import { type Block, plainText, type Span, type TableBlock } from "./markdown.ts";

/** All in points. */
const A4 = { width: 595, height: 842 };
const MARGIN = 60;
const GAP = 8;
const INDENT = 20;
const CELL_PADDING = 5;
const HEADING_SIZES = [20, 14, 12];
const TEXT_SIZE = 10;

/** A row that is kept whole and is taller than a page would be cut off, so only short ones are. */
const LONGEST_UNSPLIT_CELL = 120;

const TABLE_LAYOUT: CustomTableLayout = {
  hLineWidth: (line) => (line === 0 ? 0 : 0.5),
  vLineWidth: () => 0,
  hLineColor: () => `#${PALETTE.rule}`,
  paddingLeft: () => CELL_PADDING,
  paddingRight: () => CELL_PADDING,
  paddingTop: () => 4,
  paddingBottom: () => 2,
};

export async function writePdf(job: Writing, folder: string): Promise<Written> {
  const { blocks, title, isLandscape } = manuscriptOf(job);
  const typesetter = new Typesetter();
  const content = typesetter.blocks(blocks, (isLandscape ? A4.height : A4.width) - 2 * MARGIN);
  typesetter.coverage.check();

  const faces = Object.values(FONTS).flatMap(Object.values);
  pdfmake.setFonts(FONTS);
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy((location) => faces.includes(location));

  const pdf = pdfmake.createPdf({
    content,
    info: { title, creator: "Retinue" },
    pageSize: "A4",
    pageOrientation: isLandscape ? "landscape" : "portrait",
    pageMargins: MARGIN,
    defaultStyle: { font: "text", fontSize: TEXT_SIZE, lineHeight: 1.2 },
    footer: (page, pages) => ({
      text: pages > 1 ? `${page} / ${pages}` : "",
      alignment: "center",
      fontSize: 8,
      color: `#${PALETTE.muted}`,
      marginTop: MARGIN / 3,
    }),
    // A heading goes over to the page where its text starts.
    pageBreakBefore: ({ headlineLevel, startPosition }) =>
      Boolean(headlineLevel) && startPosition.verticalRatio > 0.88,
  });

  await writeFile(join(folder, WRITTEN), await pdf.getBuffer());
  return { notes: [] };
}

class Typesetter {
  readonly coverage = new Coverage();

  blocks(blocks: readonly Block[], width: number, gap = GAP): Content[] {
    return blocks.flatMap((block, index) => {
      if (block.kind === "break") return [];

      const content = this.#block(block, width, gap);
      const startsPage = index > 1 && blocks[index - 1]?.kind === "break";
      return [startsPage ? { stack: [content], pageBreak: "before" } : content];
    });
  }

  #block(block: Exclude<Block, { kind: "break" }>, width: number, gap: number): Content {
    switch (block.kind) {
      case "heading":
        return {
          text: this.#spans(block.spans, true),
          headlineLevel: block.level,
          fontSize: HEADING_SIZES[block.level - 1] ?? TEXT_SIZE,
          color: `#${PALETTE.accent}`,
          margin: [0, GAP, 0, GAP / 2],
        };
      case "paragraph":
        return { text: this.#spans(block.spans), marginBottom: gap };
      case "code":
        return {
          text: this.#spans([{ text: block.text, isCode: true }]),
          fontSize: TEXT_SIZE - 1.5,
          preserveLeadingSpaces: true,
          margin: [INDENT / 2, 0, 0, GAP],
        };
      case "quote":
        return {
          stack: this.blocks(block.blocks, width - INDENT),
          color: `#${PALETTE.muted}`,
          marginLeft: INDENT,
        };
      case "list": {
        const items = block.items.map((item) => ({ stack: this.blocks(item, width - INDENT, GAP / 4) }));
        return block.start === undefined
          ? { ul: items, marginBottom: gap }
          : { ol: items, start: block.start, marginBottom: gap };
      }
      case "table":
        return this.#table(block, width);
      case "rule":
        return {
          canvas: [
            { type: "line", x1: 0, y1: 0, x2: width, y2: 0, lineWidth: 0.5, lineColor: `#${PALETTE.rule}` },
          ],
          margin: [0, GAP / 2, 0, GAP],
        };
    }
  }

  #table(block: TableBlock, width: number): Content {
    const columns = columnsOf(block);
    const { rows, hasHeader } = shownRows(block);
    const headerLook = { color: `#${PALETTE.onAccent}`, fillColor: `#${PALETTE.accent}` };

    const body = rows.map((row, above) =>
      row.map((cell, index) => {
        const isHeader = hasHeader && above === 0;
        return {
          text: this.#spans(cell, isHeader),
          alignment: columns[index]?.alignment,
          ...(isHeader ? headerLook : {}),
        };
      }),
    );

    const isShort = (cell: Span[]): boolean =>
      plainText(cell).length < LONGEST_UNSPLIT_CELL && !plainText(cell).includes("\n");
    return {
      table: {
        body,
        widths: columns.map(({ share }) => Math.max(share * width - 2 * CELL_PADDING, CELL_PADDING)),
        headerRows: Number(hasHeader && rows[0]?.every(isShort)),
        dontBreakRows: columns.length <= 10 && rows.flat().every(isShort),
      },
      layout: TABLE_LAYOUT,
      fontSize: TEXT_SIZE - (columns.length > 10 ? 3 : 1),
      margin: [0, GAP / 4, 0, GAP * 1.5],
    };
  }

  #spans(spans: readonly Span[], isAllBold = false): ContentText[] {
    return spans.map((given) => {
      // A variation selector only chooses how an emoji is coloured.
      const text = given.text
        .normalize()
        .replaceAll("\t", "    ")
        .replace(/\r|\uFE0F/g, "");
      const span = { ...given, text, isBold: isAllBold || given.isBold === true };
      this.coverage.see(span);

      return {
        text,
        bold: span.isBold,
        italics: span.isItalic,
        font: span.isCode ? "code" : "text",
        ...(span.isStruck ? { decoration: "lineThrough" } : {}),
        ...(span.link ? { link: span.link, color: `#${PALETTE.link}` } : {}),
      };
    });
  }
}
