import { ToolError } from "../tool.ts";

/** A path that can't be used as asked. The message never says where on the machine it is. */
export class FileError extends ToolError {
  override readonly name = "FileError";
  /** What is wrong, in words that follow the path. */
  readonly fault: string;
  readonly isMissing: boolean;

  constructor(path: string, fault: string, isMissing = false) {
    super(`${JSON.stringify(path)} ${fault}.`);
    this.fault = fault;
    this.isMissing = isMissing;
  }

  get isDiskFull(): boolean {
    return this.fault === EXPLANATIONS.ENOSPC;
  }
}

const EXPLANATIONS = {
  ENOENT: "does not exist",
  ENOTDIR: "goes through a file as if it were a folder",
  EISDIR: "is a folder, not a file",
  EACCES: "can't be used: permission is denied",
  ELOOP: "is a link that leads round in a circle",
  ENAMETOOLONG: "is too long a name",
  ENOSPC: "can't be written: the disk is full",
  EROFS: "can't be written: it is read-only",
  EXDEV: "leads outside your spaces",
  ENXIO: "is not an ordinary file",
  ENODEV: "can't be reached: its mounted folder is gone from the machine",
} as const;

/** An error like the system's own, for a path that we refuse ourselves. */
export function refusal(code: keyof typeof EXPLANATIONS): NodeJS.ErrnoException {
  return Object.assign(new Error(code), { code, errno: 0 });
}

/** Turns the system's errors, which name real paths, into a `FileError` about `path`. */
export async function explained<T>(path: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isSystemError(error)) throw error;

    const explanations: Readonly<Record<string, string>> = EXPLANATIONS;
    const { code } = error;
    throw new FileError(
      path,
      explanations[code] ?? `can't be used (${code})`,
      code === "ENOENT" || code === "EXDEV",
    );
  }
}

export function isSystemError(error: unknown): error is { readonly code: string } {
  return (
    error instanceof Error && "errno" in error && "code" in error && /^E[A-Z]+$/.test(String(error.code))
  );
}

/** It has gone or changed since it was listed, or is not ours to read. */
export function isOutOfReach(error: unknown): boolean {
  const codes = ["ENOENT", "ENOTDIR", "EISDIR", "ELOOP", "EXDEV", "ENXIO", "EACCES", "EPERM", "ENAMETOOLONG"];
  return isSystemError(error) && codes.includes(error.code);
}

// These are for `catch`. Each gives undefined for the errors that it names, and throws any other again.

export function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT" && error.code !== "ENOTDIR") throw error;
  return undefined;
}

export function ifOutOfReach(error: unknown): undefined {
  if (!isOutOfReach(error)) throw error;
  return undefined;
}

export function ifSystemError(error: unknown): undefined {
  if (!isSystemError(error)) throw error;
  return undefined;
}
