import mammoth from "mammoth";
import type { Prose, Reading } from "../../job.ts";
import { Archive } from "../archive.ts";
import { sourceBytes } from "../source.ts";
import { type Element, elementsOf, isElement, isNamed, textOf } from "../xml.ts";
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
  const notes = [
    text.trim() === "" && "It has no text.",
    value.includes("<ol>") &&
      "Lists are numbered afresh here, so cite a clause by its words and not its number.",
    (await hasTrackedChanges(archive)) && "It has tracked changes, which are shown as if they were accepted.",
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
  return isNamed(node, "br") || isNamed(node, "tab")
    ? " "
    : node.children.filter(isElement).map(wordsOf).join("");
}

async function hasTrackedChanges(archive: Archive): Promise<boolean> {
  const part = "word/document.xml";
  return archive.has(part) && (await elementsOf(archive.read(part), "ins", "del")).length > 0;
}
