import { SaxesParser } from "saxes";

export interface Element {
  /** With its prefix, as written. */
  readonly name: string;
  readonly attributes: Record<string, string>;
  readonly children: (Element | string)[];
}

/** Some of a document that lies outside the elements asked for. */
export interface Markup {
  readonly markup: string;
  /** The name of the element that it closes. */
  readonly closes?: string;
}

export const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

const ESCAPES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/**
 * Streams a document: each element with one of the names as a tree, and the rest as markup that can be written back.
 * It comes in batches, since waiting for each of a million elements would take longer than parsing them.
 */
export async function* piecesOf(
  content: AsyncIterable<Uint8Array>,
  names: readonly string[],
): AsyncGenerator<(Element | Markup)[]> {
  const parser = new SaxesParser();
  const decoder = new TextDecoder();
  const pieces: (Element | Markup)[] = [];
  const open: Element[] = [];

  function onText(text: string): void {
    const parent = open.at(-1);
    if (parent) parent.children.push(text);
    else pieces.push({ markup: escaped(text) });
  }

  parser.on("text", onText);
  parser.on("cdata", onText);

  parser.on("opentag", ({ name, attributes }) => {
    const opened = { name, attributes, children: [] };
    open.at(-1)?.children.push(opened);

    if (open.length > 0 || names.includes(localName(name))) open.push(opened);
    else pieces.push({ markup: `<${tagOf(opened)}>` });
  });

  parser.on("closetag", ({ name }) => {
    const closed = open.pop();
    if (open.length === 0) pieces.push(closed ?? { markup: `</${name}>`, closes: name });
  });

  for await (const bytes of content) {
    parser.write(decoder.decode(bytes, { stream: true }));
    yield pieces.splice(0);
  }
  parser.close();
}

/** All the elements with one of the names, for a small part. */
export async function elementsOf(content: AsyncIterable<Uint8Array>, ...names: string[]): Promise<Element[]> {
  const elements: Element[] = [];
  for await (const pieces of piecesOf(content, names)) elements.push(...pieces.filter(isElement));
  return elements;
}

/** Streams a document with each named element replaced. `change` is also told as each other element closes. */
export async function* rewritten(
  content: AsyncIterable<Uint8Array>,
  names: readonly string[],
  change: (piece: Element | Markup) => string,
): AsyncGenerator<string> {
  yield DECLARATION;
  for await (const pieces of piecesOf(content, names)) yield pieces.map(change).join("");
}

export function element(
  name: string,
  attributes: Readonly<Record<string, string | number | undefined>> = {},
  ...children: (Element | string)[]
): Element {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return {
    name,
    attributes: Object.fromEntries(given.map(([key, value]) => [key, String(value)])),
    children,
  };
}

export function written(piece: Element | Markup | string): string {
  if (typeof piece === "string") return escaped(piece);
  if (!isElement(piece)) return piece.markup;

  const { name, children } = piece;
  return children.length > 0
    ? `<${tagOf(piece)}>${children.map(written).join("")}</${name}>`
    : `<${tagOf(piece)}/>`;
}

export function isElement(piece: Element | Markup | string): piece is Element {
  return typeof piece !== "string" && "name" in piece;
}

export function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** With its colon, or empty. */
export function prefixOf(name: string): string {
  return name.slice(0, name.indexOf(":") + 1);
}

export function childrenOf(parent: Element | undefined, name: string): Element[] {
  return parent?.children.filter((child): child is Element => isNamed(child, name)) ?? [];
}

export function childOf(parent: Element | undefined, name: string): Element | undefined {
  return parent?.children.find((child): child is Element => isNamed(child, name));
}

export function isNamed(piece: Element | Markup | string, name: string): boolean {
  return isElement(piece) && localName(piece.name) === name;
}

export function textOf(node: Element | string | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}

function tagOf({ name, attributes }: Element): string {
  // A parser would turn these into spaces.
  const value = (text: string): string => escaped(text).replace(/[\t\n]/g, reference);
  return [name, ...Object.entries(attributes).map(([key, text]) => `${key}="${value(text)}"`)].join(" ");
}

function escaped(text: string): string {
  return text.replace(/[&<>"\r]/g, (sign) => ESCAPES[sign] ?? reference(sign));
}

function reference(character: string): string {
  return `&#${character.charCodeAt(0)};`;
}
