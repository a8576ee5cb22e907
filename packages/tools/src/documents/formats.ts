import { posix } from "node:path";
import type { Reader, Writer } from "./job.ts";

const READERS: readonly (readonly [Reader, readonly string[]])[] = [
  ["csv", ["csv", "tsv"]],
  ["xlsx", ["xlsx", "xlsm", "xltx", "xltm"]],
  ["pdf", ["pdf"]],
  ["docx", ["docx", "docm", "dotx"]],
  ["eml", ["eml"]],
  ["image", ["png", "jpg", "jpeg", "gif", "webp", "tif", "tiff", "avif"]],
];

/** Formats that can't be read, by the one to save them as. */
const SUBSTITUTES: readonly (readonly [string, readonly string[]])[] = [
  ["xlsx", ["xls", "xlsb", "ods", "numbers"]],
  ["docx", ["doc", "odt", "pages"]],
  ["pdf", ["ppt", "pptx", "odp"]],
  ["eml", ["msg"]],
  ["jpg", ["heic", "heif", "bmp"]],
];

export const WRITERS: readonly Writer[] = ["xlsx", "docx", "pdf", "csv", "tsv"];

export function extensionOf(path: string): string {
  return posix.extname(path).slice(1).toLowerCase();
}

export function readerOf(path: string): Reader | undefined {
  return READERS.find(([, extensions]) => extensions.includes(extensionOf(path)))?.[0];
}

export function substituteOf(path: string): string | undefined {
  return SUBSTITUTES.find(([, extensions]) => extensions.includes(extensionOf(path)))?.[0];
}

export function writerOf(path: string): Writer | undefined {
  return WRITERS.find((writer) => writer === extensionOf(path));
}
