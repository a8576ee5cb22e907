/** Each stands in a tool's result in place of one image. They must never change within a window. */
export const CANNOT_SEE =
  "[The tool returned an image here, but you can't be shown images. Don't guess at what it holds. If that matters, find out another way, or say that you couldn't look at it.]";

export function wrongFormat(mediaType: string): string {
  return `[The tool returned an image here, but you can't be shown its format, ${mediaType}. Don't guess at what it holds. If that matters, convert it to PNG or JPEG and look again, or say that you couldn't look at it.]`;
}
