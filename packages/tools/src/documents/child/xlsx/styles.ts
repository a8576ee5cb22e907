import { PALETTE } from "../palette.ts";
import { type Element, element } from "../xml.ts";

export type Role = "text" | "title" | "heading" | "header" | "body" | "subtotal" | "total";

export interface Style {
  readonly role: Role;
  readonly format: string;
  readonly alignment: "left" | "right";
  readonly wraps: boolean;
}

export const MAIN_NAMESPACE = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/** Lower numbers are Excel's own. */
const FIRST_FORMAT_ID = 164;

const FONTS = [
  font(11),
  font(18, PALETTE.accent),
  font(12, PALETTE.accent),
  font(11, PALETTE.onAccent),
  font(11, "000000"),
];

/** Excel reserves the first two. */
const FILLS = [fill("none"), fill("gray125"), fill("solid", PALETTE.accent), fill("solid", PALETTE.shade)];
const BORDERS = [element("border"), border("bottom", PALETTE.rule), border("top", PALETTE.accent)];

/** Each is a place in the lists above. */
const LOOKS: Record<Role, { fontId: number; fillId: number; borderId: number }> = {
  text: { fontId: 0, fillId: 0, borderId: 0 },
  title: { fontId: 1, fillId: 0, borderId: 0 },
  heading: { fontId: 2, fillId: 0, borderId: 0 },
  header: { fontId: 3, fillId: 2, borderId: 0 },
  body: { fontId: 0, fillId: 0, borderId: 1 },
  subtotal: { fontId: 0, fillId: 0, borderId: 0 },
  total: { fontId: 4, fillId: 3, borderId: 2 },
};

/** Numbers the styles of a new workbook as they are used. */
export class Styles {
  readonly #ids = new Map<string, number>();
  readonly #formats = new Map<string, number>();
  readonly #elements = [element("xf", { numFmtId: 0, ...LOOKS.text, xfId: 0 })];

  idOf(style: Style): number {
    const key = JSON.stringify([style.role, style.format, style.alignment, style.wraps]);
    const id = this.#ids.get(key) ?? this.#elements.push(this.#elementOf(style)) - 1;

    this.#ids.set(key, id);
    return id;
  }

  get part(): Element {
    const formats = [...this.#formats].map(([formatCode, numFmtId]) =>
      element("numFmt", { numFmtId, formatCode }),
    );

    return element(
      "styleSheet",
      { xmlns: MAIN_NAMESPACE },
      ...(formats.length > 0 ? [list("numFmts", formats)] : []),
      list("fonts", FONTS),
      list("fills", FILLS),
      list("borders", BORDERS),
      list("cellStyleXfs", [element("xf", { numFmtId: 0, ...LOOKS.text })]),
      list("cellXfs", this.#elements),
      list("cellStyles", [element("cellStyle", { name: "Normal", xfId: 0, builtinId: 0 })]),
    );
  }

  #elementOf({ role, format, alignment, wraps }: Style): Element {
    if (format !== "General" && !this.#formats.has(format)) {
      this.#formats.set(format, FIRST_FORMAT_ID + this.#formats.size);
    }

    const applied = { applyNumberFormat: 1, applyFont: 1, applyFill: 1, applyBorder: 1, applyAlignment: 1 };

    // LibreOffice drops the indent of some numbers, so what is on the right has none.
    const indent = alignment === "left" ? 1 : undefined;
    return element(
      "xf",
      { numFmtId: this.#formats.get(format) ?? 0, ...LOOKS[role], xfId: 0, ...applied },
      element("alignment", { horizontal: alignment, vertical: "center", wrapText: Number(wraps), indent }),
    );
  }
}

function list(name: string, items: readonly Element[]): Element {
  return element(name, { count: items.length }, ...items);
}

/** One that has a colour is bold. */
function font(size: number, boldColour?: string): Element {
  return element(
    "font",
    {},
    ...(boldColour ? [element("b")] : []),
    element("sz", { val: size }),
    element("color", { rgb: `FF${boldColour ?? "000000"}` }),
    element("name", { val: "Calibri" }),
    element("family", { val: 2 }),
  );
}

function fill(patternType: string, colour?: string): Element {
  const colours = colour ? [element("fgColor", { rgb: `FF${colour}` })] : [];
  return element("fill", {}, element("patternFill", { patternType }, ...colours));
}

function border(side: string, colour: string): Element {
  return element("border", {}, element(side, { style: "thin" }, element("color", { rgb: `FF${colour}` })));
}
