import { writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { isProbablyReaderable, Readability } from "@mozilla/readability";
import { decodeBuffer } from "encoding-sniffer";
import { parseHTML } from "linkedom";
import { urlsIn } from "../../../web/urls-in-text.ts";
import type { Page, PageReading } from "../../job.ts";
import { masked } from "../masked.ts";
import { sourceBytes } from "../source.ts";
import { markdownOf } from "./html.ts";
import { prose } from "./prose.ts";

/** The part of the DOM that is used here. */
interface Element {
  innerHTML: string;
  getAttribute(name: string): string | null;
  setAttribute(name: string, value: string): void;
  removeAttribute(name: string): void;
  remove(): void;
}

interface Document {
  readonly title: string;
  readonly outerHTML: string;
  readonly body: Element | null;
  querySelectorAll(selector: string): ArrayLike<Element>;
}

/** Turndown's own parser, which mends HTML as browsers do. Its types are declared under another package's name, so they can't be imported. */
const domino: { createDocument(html: string, force: true): Document } = createRequire(import.meta.url)(
  "@mixmark-io/domino",
);

const WHOLE = "whole.md";
const UNSEEN = "script, style, noscript, template, svg, iframe";
const LINK = /^(https?|mailto|tel):/;

const MOST_LINKS = 10_000;
const LONGEST_TITLE = 200;

/** In characters. A longer page is a book, and finding its main part would take several times the memory. */
const LONGEST_ARTICLE = 500_000;

/** Unless the main part saves this much, the page is shown whole: what is cut from it is sometimes the point. */
const LEAST_SAVED_CHARACTERS = 1000;

export async function readPage({ url, isHtml, charset }: PageReading, folder: string): Promise<Page> {
  const declared = charset ? { transportLayerEncodingLabel: charset } : {};
  const text = decodeBuffer(sourceBytes(), { ...declared, defaultEncoding: "utf-8" });
  if (isHtml) return readHtml(domino.createDocument(text, true), url, folder);

  const { file } = await prose(folder, text, []);
  return { title: "", file, links: distinct(await urlsIn(text, { bare: false })) };
}

async function readHtml(document: Document, url: string, folder: string): Promise<Page> {
  const title = (await masked(document.title)).slice(0, LONGEST_TITLE).toWellFormed();
  for (const element of all(document, UNSEEN)) element.remove();

  const links = distinct(makeLinksAbsolute(document, url));
  const whole = markdownOf(document.body?.innerHTML ?? "");
  const main = (whole.length <= LONGEST_ARTICLE && mainPartOf(document)) || whole;

  if (whole.length - main.length < LEAST_SAVED_CHARACTERS)
    return { title, links, file: (await prose(folder, whole, [])).file };

  await writeFile(join(folder, WHOLE), whole);
  return { title, links, file: (await prose(folder, main, [])).file, wholeFile: WHOLE };
}

/** Returns those that lead to the web. A link within the page is left for `markdownOf`, which drops it. */
function makeLinksAbsolute(document: Document, url: string): string[] {
  const base = resolved(all(document, "base[href]")[0]?.getAttribute("href") ?? "", url) ?? url;
  const links: string[] = [];

  for (const anchor of all(document, 'a[href]:not([href^="#"])')) {
    const link = resolved(anchor.getAttribute("href") ?? "", base) ?? "";

    if (LINK.test(link)) anchor.setAttribute("href", link);
    else anchor.removeAttribute("href");
    if (link.startsWith("http")) links.push(link);
  }
  return links;
}

/** Only an article has one. */
function mainPartOf(document: Document): string {
  // Readability drops styles, and a price that was struck out must not come back as one that holds.
  for (const struck of all(document, '[style*="line-through"]').reverse())
    struck.innerHTML = `<del>${struck.innerHTML}</del>`;

  // Readability needs more of the DOM than domino has.
  const copy = parseHTML(document.outerHTML).document;
  return isProbablyReaderable(copy) ? markdownOf(new Readability(copy).parse()?.content ?? "") : "";
}

function all(document: Document, selector: string): Element[] {
  return Array.from(document.querySelectorAll(selector));
}

function resolved(reference: string, base: string): string | undefined {
  return URL.canParse(reference, base) ? new URL(reference, base).href : undefined;
}

function distinct(links: readonly string[]): string[] {
  return [...new Set(links)].slice(0, MOST_LINKS);
}
