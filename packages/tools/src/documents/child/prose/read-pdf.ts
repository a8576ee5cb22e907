import { getDocumentProxy } from "unpdf";
import type { Prose, Reading } from "../../job.ts";
import { counted, listed } from "../../wording.ts";
import { PROTECTED, Refusal } from "../refusal.ts";
import { sourceBytes } from "../source.ts";
import { pageText } from "./page-text.ts";
import { prose } from "./prose.ts";

interface Annotation {
  readonly subtype: string;
  readonly fieldName?: string;
  readonly fieldValue?: string | readonly string[] | null;
  readonly contentsObj?: { readonly str: string };
}

const UNRECOGNISED =
  "Text in an image can't be read from a PDF: ask for the original, or for the page as a PNG or JPEG.";

export async function readPdf(_job: Reading, folder: string): Promise<Prose> {
  const { buffer, byteOffset, length } = sourceBytes();
  const pdf = await getDocumentProxy(new Uint8Array(buffer, byteOffset, length)).catch(ifProtected);

  const pages: string[] = [];
  const sections: string[] = [];

  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = pageText(items.filter((item) => "str" in item));
    const annotations: Annotation[] = await page.getAnnotations();

    pages.push(text);
    sections.push([`[Page ${number}]`, text || "[No text.]", ...annotations.flatMap(described)].join("\n"));
    page.cleanup();
  }

  const notes = [`A PDF of ${counted(pages.length, "page")}.`, ...scanNotes(pages)];
  return prose(folder, sections.join("\n\n"), notes);
}

/** What was typed into a form, or added as a comment, is not part of a page's text. */
function described({ subtype, fieldName, fieldValue, contentsObj }: Annotation): string[] {
  if (fieldName && fieldValue?.length) return [`[Field ${fieldName}: ${fieldValue}]`];
  return contentsObj?.str && subtype !== "Popup" && subtype !== "Link"
    ? [`[Comment: ${contentsObj.str}]`]
    : [];
}

function scanNotes(pages: readonly string[]): string[] {
  const blank = pages.flatMap((text, index) => (text.trim() ? [] : [index + 1]));

  if (blank.length === pages.length) return ["It has no text, so it is probably a scan.", UNRECOGNISED];
  return blank.length > 0 ? [`Pages with no text, which may be scans: ${listed(blank)}.`, UNRECOGNISED] : [];
}

function ifProtected(error: Error): never {
  throw error.name === "PasswordException" ? new Refusal(PROTECTED) : error;
}
