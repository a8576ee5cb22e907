import mammoth from "mammoth";
import type { Prose, Reading } from "../../job.ts";
import { Archive } from "../archive.ts";
import { sourceBytes } from "../source.ts";
import { childOf, type Element, elementsOf, isElement, isNamed, textOf } from "../xml.ts";
import { markdownOf } from "./html.ts";
import { prose } from "./prose.ts";

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "comment-reference => sup",
];

export async function readDocx(_job: Reading, folder: string): Promise<Prose> {
  const archive = await Archive.open();
  await archive.verify();

  const { value } = await mammoth.convertToHtml(
    { buffer: sourceBytes() },
    {
      styleMap: STYLE_MAP,
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: "" })),
    },
  );

  const text = [markdownOf(value), ...(await marginsOf(archive))].join("\n\n");
  const marks = await marksOf(archive);
  const notes = [
    text.trim() === "" && "It has no text.",
    value.includes("<ol>") &&
      "Lists are numbered afresh here, so cite a clause by its words and not its number.",
    marks.some((mark) => !isNamed(mark, "dstrike")) &&
      "It has tracked changes, which are shown as if they were accepted.",
    marks.some((mark) => isNamed(mark, "dstrike") && isSet(mark)) &&
      "Some of its text is struck out with a double line, and is not marked as such here.",
  ];
  return prose(
    folder,
    text,
    notes.filter((note) => note !== false),
  );
}

/** Page headers and footers, where a letter has its sender and bank details. mammoth leaves them out. */
async function marginsOf(archive: Archive): Promise<string[]> {
  const lines = new Set<string>();

  for (const name of archive.names) {
    const kind = /^word\/(header|footer)\d*\.xml$/.exec(name)?.[1];
    if (!kind) continue;

    const paragraphs = (await elementsOf(archive.read(name), "p")).map(wordsOf);
    const text = paragraphs.filter((paragraph) => /\p{L}/u.test(paragraph)).join(" / ");
    if (text) lines.add(`[Page ${kind}: ${text}]`);
  }
  return [...lines];
}

function wordsOf(node: Element): string {
  if (isNamed(node, "t")) return textOf(node);
  if (isNamed(node, "br") || isNamed(node, "tab")) return " ";

  const words = node.children.filter(isElement).map(wordsOf).join("");
  const properties = isNamed(node, "r") && words ? childOf(node, "rPr") : undefined;
  const shift = /^su[pb]/.exec(childOf(properties, "vertAlign")?.attributes["w:val"] ?? "")?.[0];

  if (isSet(childOf(properties, "strike")) || isSet(childOf(properties, "dstrike"))) return `~~${words}~~`;
  return shift ? `<${shift}>${words}</${shift}>` : words;
}

function isSet(property: Element | undefined): boolean {
  return property !== undefined && !["0", "false", "off"].includes(property.attributes["w:val"] ?? "");
}

/** Tracked changes and double strikes, which mammoth passes over in silence. */
async function marksOf(archive: Archive): Promise<Element[]> {
  const part = "word/document.xml";
  return archive.has(part) ? elementsOf(archive.read(part), "ins", "del", "dstrike") : [];
}
