/** Of four bytes each at most, which keeps a name within every file system's limit. */
const LONGEST_NAME = 55;

/** A name that a stranger chose, fit for a file. Its end is kept, since the extension says how to read it. */
export function plainFileName(name: string): string {
  return [...name.replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "_")].slice(-LONGEST_NAME).join("");
}
