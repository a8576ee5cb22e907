import { randomBytes } from "node:crypto";
import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { estimateTokens } from "@retinue/models";
import { contentAt } from "../content.ts";
import type { Files } from "../spaces/files.ts";
import { blocksOf } from "./blocks.ts";
import { digestOf } from "./digest.ts";

/** A file in the task's own output space. Tools write there, and the worker can only read. */
export interface Output {
  readonly path: string;
  /** Where it is on the machine. Nothing is there until it is written. */
  readonly location: string;
}

export const OUTPUT_PATH = "/output";

/** No token is estimated at more bytes than this. */
const BYTES_PER_TOKEN = 8;

export async function newOutput(
  files: Files,
  name = `${randomBytes(4).toString("hex")}.txt`,
): Promise<Output> {
  const { space } = await files.locate(OUTPUT_PATH);
  return { path: space.pathTo(name), location: join(await space.folder.root(), name) };
}

/** All of an output if it fits in `tokens`, or else undefined. */
export async function wholeOutput({ location }: Output, tokens: number): Promise<string | undefined> {
  if ((await stat(location)).size > tokens * BYTES_PER_TOKEN) return undefined;

  const text = await readFile(location, "utf8");
  return estimateTokens(text) <= tokens ? text : undefined;
}

export function digestOfOutput({ path, location }: Output, budget: number): Promise<string> {
  return digestOf(blocksOf(contentAt(location)), path, budget);
}

export function discardOutput({ location }: Output): Promise<void> {
  return rm(location, { force: true });
}

/** The text if it fits. Otherwise it is saved whole, and this is its digest. */
export async function offloaded(text: string, files: Files, budget: number): Promise<string> {
  if (estimateTokens(text) <= budget) return text;

  const output = await newOutput(files);
  await writeFile(output.location, text);
  return digestOfOutput(output, budget);
}
