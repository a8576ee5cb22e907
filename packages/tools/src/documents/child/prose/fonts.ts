import { fileURLToPath } from "node:url";
import { type Font, openSync } from "fontkit";
import type { TFontDictionary } from "pdfmake/interfaces.js";
import { listed } from "../../wording.ts";
import { Refusal } from "../refusal.ts";
import type { Span } from "./markdown.ts";

export const FONTS = {
  text: family("DejaVuSansCondensed"),
  code: family("DejaVuSansMono"),
} satisfies TFontDictionary;

/** The font has these, but nothing here would put their words in order. */
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Nko}]/u;

/** Collects the characters that a PDF would show as boxes, or backwards. */
export class Coverage {
  readonly #faces = new Map<string, Font>();
  readonly #missing = new Set<string>();

  see({ text, isCode, isBold, isItalic }: Span): void {
    const { normal, bold, italics, bolditalics } = isCode ? FONTS.code : FONTS.text;
    const [upright, slanted] = isBold ? [bold, bolditalics] : [normal, italics];
    const face = this.#face(isItalic ? slanted : upright);

    for (const character of text.replaceAll("\n", "")) {
      const isDrawn = face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
      if (!isDrawn || RIGHT_TO_LEFT.test(character)) this.#missing.add(character);
    }
  }

  check(): void {
    if (this.#missing.size === 0) return;

    const named = [...this.#missing].map(
      (character) =>
        `${JSON.stringify(character)} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")})`,
    );
    throw new Refusal(
      `was not written: a PDF can't show ${listed(named)}. It covers Latin, Greek and Cyrillic. ` +
        "Replace them, or write a docx, which takes any script",
    );
  }

  #face(location: string): Font {
    const face = this.#faces.get(location) ?? (openSync(location) as Font);
    this.#faces.set(location, face);
    return face;
  }
}

function family(name: string): Record<"normal" | "bold" | "italics" | "bolditalics", string> {
  const face = (suffix: string): string =>
    fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/${name}${suffix}.ttf`));
  return {
    normal: face(""),
    bold: face("-Bold"),
    italics: face("-Oblique"),
    bolditalics: face("-BoldOblique"),
  };
}
