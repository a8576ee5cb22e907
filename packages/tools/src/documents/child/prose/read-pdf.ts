import { extractFormFields, extractText, getDocumentProxy } from "unpdf";
import type { Prose, Reading } from "../../job.ts";
import { counted, listed } from "../../wording.ts";
import { PROTECTED, Refusal } from "../refusal.ts";
import { sourceBytes } from "../source.ts";
import { prose } from "./prose.ts";

const UNRECOGNISED =
  "Text in an image can't be read from a PDF: ask for the original, or for the page as a PNG or JPEG.";

export async function readPdf(_job: Reading, folder: string): Promise<Prose> {
  const { buffer, byteOffset, length } = sourceBytes();
  const pdf = await getDocumentProxy(new Uint8Array(buffer, byteOffset, length)).catch(ifProtected);

  const { text: pages } = await extractText(pdf, { mergePages: false });
  const fields = (await extractFormFields(pdf)).filter(({ value }) => value);

  const sections = [
    ...pages.map((text, index) => `[Page ${index + 1}]\n${text.trim() || "[No text.]"}`),
    ...(fields.length > 0
      ? [["[Form fields]", ...fields.map(({ name, value }) => `${name}: ${value}`)].join("\n")]
      : []),
  ];
  return prose(folder, sections.join("\n\n"), [
    `A PDF of ${counted(pages.length, "page")}.`,
    ...scanNotes(pages),
  ]);
}

function scanNotes(pages: readonly string[]): string[] {
  const blank = pages.flatMap((text, index) => (text.trim() ? [] : [index + 1]));

  if (blank.length === pages.length) return ["It has no text, so it is probably a scan.", UNRECOGNISED];
  return blank.length > 0 ? [`Pages with no text, which may be scans: ${listed(blank)}.`, UNRECOGNISED] : [];
}

function ifProtected(error: Error): never {
  throw error.name === "PasswordException" ? new Refusal(PROTECTED) : error;
}
