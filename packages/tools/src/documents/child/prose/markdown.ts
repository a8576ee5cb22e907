import { decodeHTMLStrict } from "entities";
import { Lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { quoted } from "../../wording.ts";
import { Refusal } from "../refusal.ts";

export interface Span {
  readonly text: string;
  readonly isBold?: boolean;
  readonly isItalic?: boolean;
  readonly isStruck?: boolean;
  readonly isCode?: boolean;
  readonly link?: string;
}

export type Alignment = "left" | "center" | "right";

export type Block =
  | { readonly kind: "heading"; readonly level: number; readonly spans: Span[] }
  | { readonly kind: "paragraph"; readonly spans: Span[] }
  | { readonly kind: "code"; readonly text: string }
  | { readonly kind: "quote"; readonly blocks: Block[] }
  | ListBlock
  | TableBlock
  | { readonly kind: "rule" }
  | { readonly kind: "break" };

export interface ListBlock {
  readonly kind: "list";
  /** Only a numbered list has one. */
  readonly start: number | undefined;
  readonly items: Block[][];
}

export interface TableBlock {
  readonly kind: "table";
  /** The first is the header. All are as long as `alignments`. */
  readonly rows: Span[][][];
  readonly alignments: (Alignment | null)[];
}

const PAGE_BREAK = /^\\(newpage|pagebreak)$/;

/** A line break stays one, as an address needs. HTML stays text, and nothing is ever fetched. */
export function blocksOf(markdown: string): Block[] {
  return blocksIn(Lexer.lex(markdown, { gfm: true, breaks: true }));
}

export function plainText(spans: readonly Span[]): string {
  return spans.map(({ text }) => text).join("");
}

/** For a cell, which has no links: each address follows its words. */
export function cellText(spans: readonly Span[]): string {
  const needsAddress = ({ text, link }: Span, index: number): boolean =>
    link !== undefined && link !== spans[index + 1]?.link && !link.endsWith(text);

  return spans
    .map((span, index) => (needsAddress(span, index) ? `${span.text} (${span.link})` : span.text))
    .join("");
}

function blocksIn(tokens: readonly Token[]): Block[] {
  return (tokens as MarkedToken[]).flatMap((token): Block[] => {
    switch (token.type) {
      case "space":
      case "def":
      case "checkbox":
        return [];
      case "heading":
        return [{ kind: "heading", level: token.depth, spans: spansIn(token.tokens) }];
      case "code":
        return [{ kind: "code", text: token.text }];
      case "blockquote":
        return [{ kind: "quote", blocks: blocksIn(token.tokens) }];
      case "list":
        return [
          {
            kind: "list",
            start: token.ordered ? Number(token.start) : undefined,
            items: token.items.map(itemOf),
          },
        ];
      case "table":
        return tableOf(token);
      case "hr":
        return [{ kind: "rule" }];
      default:
        return paragraphsOf(spansIn([token]));
    }
  });
}

/** A page break needs a line of its own, but no empty lines around it. */
function paragraphsOf(spans: Span[]): Block[] {
  const at = spans.findIndex(({ text, isCode }) => !isCode && PAGE_BREAK.test(text.trim()));
  if (at < 0) return plainText(spans).trim() ? [{ kind: "paragraph", spans }] : [];

  return [
    ...paragraphsOf(spans.slice(0, Math.max(at - 1, 0))),
    { kind: "break" },
    ...paragraphsOf(spans.slice(at + 2)),
  ];
}

function itemOf({ tokens, task, checked }: Tokens.ListItem): Block[] {
  const [first, ...rest] = blocksIn(tokens);
  const box = task ? [{ text: checked ? "☑ " : "☐ " }] : [];

  // The marker needs a paragraph to stand in.
  if (first?.kind === "paragraph") return [{ kind: "paragraph", spans: [...box, ...first.spans] }, ...rest];
  return [{ kind: "paragraph", spans: box }, ...(first ? [first] : []), ...rest];
}

function tableOf({ raw, header, rows, align }: Tokens.Table): Block[] {
  // Markdown drops the cells that a row has beyond its header's.
  const cellCount = (line: string): number =>
    line
      .trim()
      .replace(/\\.|^\||[|\s]+$/g, "")
      .split("|").length;
  const overlong = raw.split("\n").find((line) => cellCount(line) > header.length);
  if (overlong) {
    throw new Refusal(
      `was not written: the row ${quoted(overlong)} has more cells than its header. Write a | in text as \\|`,
    );
  }

  const all = [header, ...rows].map((row) => row.map(({ tokens }) => spansIn(tokens)));
  const at = all.findIndex(([first = []]) => PAGE_BREAK.test(plainText(first)));
  if (at < 1) return [{ kind: "table", rows: all, alignments: align }];

  const rest = raw.split("\n").slice(at + 2);
  return [
    { kind: "table", rows: all.slice(0, at), alignments: align },
    { kind: "break" },
    ...blocksOf(rest.join("\n")),
  ];
}

function spansIn(tokens: readonly Token[], look: Omit<Span, "text"> = {}): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case "strong":
        return spansIn(token.tokens, { ...look, isBold: true });
      case "em":
        return spansIn(token.tokens, { ...look, isItalic: true });
      case "del":
        return spansIn(token.tokens, { ...look, isStruck: true });
      case "codespan":
        return [{ ...look, text: token.text, isCode: true }];
      case "link":
        return /^(https?|mailto|tel):/i.test(token.href)
          ? spansIn(token.tokens, { ...look, link: token.href })
          : [...spansIn(token.tokens, look), { ...look, text: ` (${token.href})` }];
      case "image":
        throw new Refusal(
          `was not written: it can't hold an image, such as ${quoted(token.href)}. Leave that out`,
        );
      case "br":
        return [{ text: "\n" }];
      case "checkbox":
        return [];
      case "html":
        return [{ ...look, text: token.raw.replace(/\n+$/, "").replace(/<br\s*\/?>/gi, "\n") }];
      default:
        if ("tokens" in token && token.tokens) return spansIn(token.tokens, look);
        return [{ ...look, text: decodeHTMLStrict("text" in token ? token.text : token.raw) }];
    }
  });
}
