import { type Failure, invalid, type Limits } from "../dialect.ts";
import type { SeenImage } from "../script.ts";

/** Of base64, and not of the file. */
const MOST_IMAGE_BYTES = 10 * 1024 * 1024;

export function imageExcess(images: readonly SeenImage[], { contextTokens }: Limits): Failure | undefined {
  const mostImages = contextTokens > 200_000 ? 600 : 100;
  if (images.length > mostImages) {
    return invalid(`Too much media: 0 document pages + ${images.length} images > ${mostImages}`);
  }

  const largest = Math.max(0, ...images.map(({ bytes }) => 4 * Math.ceil(bytes.length / 3)));
  if (largest <= MOST_IMAGE_BYTES) return undefined;

  return invalid(
    `image.source.base64: image exceeds 10 MB maximum: ${largest} bytes > ${MOST_IMAGE_BYTES} bytes`,
  );
}
