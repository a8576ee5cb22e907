import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import sharp, { type OutputInfo, type Sharp } from "sharp";
import type { Picture, Reading } from "../job.ts";
import { Refusal } from "./refusal.ts";
import { sourceBytes } from "./source.ts";

/** Providers scale a larger one down themselves. */
const LONGEST_SIDE = 1568;

/** This is 1 MB in base64. */
const MOST_BYTES = 750_000;
const MOST_MEGAPIXELS = 120;
const JPEG_QUALITIES = [85, 65, 40, 15];

export async function readImage(_job: Reading, folder: string): Promise<Picture> {
  // sharp goes by content, so a file of any name could reach a loader that follows references, as SVG's does.
  sharp.block({ operation: ["VipsForeignLoad"] });
  sharp.unblock({
    operation: ["Jpeg", "Png", "Nsgif", "Webp", "Tiff", "Heif"].map((kind) => `VipsForeignLoad${kind}Buffer`),
  });

  const image = sharp(sourceBytes(), { limitInputPixels: false, failOn: "error" });
  const { format, autoOrient, pages = 1 } = await image.metadata();
  const size = `${autoOrient.width}×${autoOrient.height} pixels`;

  if (autoOrient.width * autoOrient.height > MOST_MEGAPIXELS * 1e6) {
    throw new Refusal(`has ${size}, and the most that can be read is ${MOST_MEGAPIXELS} million`);
  }

  const fitted = image
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: "inside", withoutEnlargement: true });
  const { data, info } = await encoded(fitted, format === "jpeg");
  const file = `image.${info.format}`;
  await writeFile(join(folder, file), data);

  const isShrunk = info.width < autoOrient.width || info.height < autoOrient.height;
  const notes = [
    `It has ${size}${isShrunk ? `, and is shown at ${info.width}×${info.height}` : ""}.`,
    ...(pages > 1 ? [`Only the first of its ${pages} frames or pages is shown.`] : []),
  ];
  return { kind: "picture", file, mediaType: info.format === "png" ? "image/png" : "image/jpeg", notes };
}

/** PNG keeps small print sharp, so it is tried first for all but photographs. */
async function encoded(image: Sharp, isPhotograph: boolean): Promise<{ data: Buffer; info: OutputInfo }> {
  const opaque = image.flatten({ background: "white" });
  const jpegs = JPEG_QUALITIES.map((quality) => opaque.clone().jpeg({ quality }));

  for (const candidate of isPhotograph ? jpegs : [opaque.clone().png(), ...jpegs]) {
    const result = await candidate.toBuffer({ resolveWithObject: true });
    if (result.data.length <= MOST_BYTES) return result;
  }
  throw new Refusal("is too detailed to be shown in 1 MB");
}
