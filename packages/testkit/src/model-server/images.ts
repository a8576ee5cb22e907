import { z } from "zod";
import type { SeenImage } from "./script.ts";

/** How a file of each type that the vendors take begins, read as Latin-1. */
const OPENINGS: ReadonlyMap<string, (start: string) => boolean> = new Map([
  ["image/png", (start: string) => start.startsWith("\x89PNG\r\n\x1a\n")],
  ["image/jpeg", (start: string) => start.startsWith("\xff\xd8\xff")],
  ["image/gif", (start: string) => /^GIF8[79]a/.test(start)],
  ["image/webp", (start: string) => /^RIFF.{4}WEBP/s.test(start)],
]);

const OPENING_BYTES = 12;
const DATA_URL = /^data:([^;,]*);base64,/;

/** As OpenAI's two protocols take an image. One on the web is legal, and is never fetched. */
export const imageUrl = z.string().superRefine((url, context) => {
  if (/^https?:\/\//.test(url)) return;

  const [prefix, mediaType = ""] = DATA_URL.exec(url) ?? [];
  const fault = prefix
    ? imageFault(mediaType, url.slice(prefix.length))
    : "Expected a base64-encoded data URL";
  if (fault) context.addIssue(fault);
});

export function imageFault(mediaType: string, data: string): string | undefined {
  const opensAsStated = OPENINGS.get(mediaType);
  if (!opensAsStated) return `The media type should be one of ${[...OPENINGS.keys()].join(", ")}`;

  // Node's decoder passes over whatever isn't base64.
  const { bytes } = decodeImage(mediaType, data);
  if (bytes.toString("base64") !== data) return "invalid base64 data";

  const start = bytes.toString("latin1", 0, OPENING_BYTES);
  return opensAsStated(start) ? undefined : `Image does not match the provided media type ${mediaType}`;
}

export function decodeImage(mediaType: string, data: string): SeenImage {
  return { mediaType, bytes: Buffer.from(data, "base64") };
}

/** The image that a URL holds, if it holds one. */
export function imagesAt(url: string): SeenImage[] {
  const [prefix, mediaType = ""] = DATA_URL.exec(url) ?? [];

  return prefix ? [decodeImage(mediaType, url.slice(prefix.length))] : [];
}
