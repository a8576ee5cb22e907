import { accessSync, constants, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { CommandError } from "../failure.ts";

/** Makes the data folder, for its owner's eyes only. One that exists keeps its permissions. */
export function prepareHome(home: string): void {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
    accessSync(home, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch (error) {
    throw unusable(home, error);
  }
}

export function logFile(home: string): string {
  return join(home, "retinue.log");
}

/** Undefined if the file is missing or empty. */
export function readLine(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8").trim() || undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw unusable(file, error);
  }
}

export async function writePrivateLine(file: string, line: string): Promise<void> {
  await writeFileAtomic(file, `${line}\n`, { mode: 0o600 }).catch((error) => {
    throw unusable(file, error);
  });
}

export function unusable(path: string, error: unknown): CommandError {
  const { code } = error as NodeJS.ErrnoException;
  return new CommandError(
    `${path} can't be used (${code}). Mend that, or choose another data folder with --home or RETINUE_HOME.`,
  );
}
