import { pipeline } from "node:stream/promises";
import { type Imported, importLimits } from "@retinue/runtime/internal";
import { ApiError } from "../client/client.ts";
import { CommandError } from "../failure.ts";
import { type ReachFlags, withClient } from "../local/reach.ts";
import { print } from "../terminal/output.ts";
import { counted } from "../terminal/text.ts";
import { bytesOf, checkFree, STANDARD, save } from "./files.ts";
import { Meter } from "./meter.ts";

interface ExportFlags extends ReachFlags {
  readonly markdown?: boolean;
  readonly force?: boolean;
}

export async function exportMemory(path: string, flags: ExportFlags): Promise<void> {
  const format = flags.markdown || /\.(md|markdown)$/i.test(path) ? "markdown" : "jsonl";
  if (path === STANDARD) return withClient(flags, (client) => toStandardOutput(client.export(format)));

  if (!flags.force) checkFree(path);
  await withClient(flags, (client) => save(path, client.export(format), flags.force ?? false));

  print(`Your memory is in ${path}, which only you can read.`);
  if (format === "markdown")
    print("It is for reading. To have one that can be imported, export to a .jsonl file.");
}

async function toStandardOutput(bytes: AsyncIterable<Uint8Array>): Promise<void> {
  try {
    await pipeline(bytes, process.stdout, { end: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}

export async function importMemory(
  path: string,
  flags: ReachFlags & { readonly keepAudiences?: boolean },
): Promise<void> {
  const { keepAudiences = false } = flags;
  const file = await bytesOf(path, importLimits.bytes);
  const meter = new Meter();

  try {
    const imported = await withClient(flags, (client) =>
      client.import(file, keepAudiences, (step) => meter.show(step)),
    );
    meter.clear();
    print(importReport(imported, keepAudiences));
  } catch (error) {
    meter.clear();
    if (!(error instanceof ApiError)) throw error;

    const isUntouched = !meter.hasImported && !error.isPassing;
    const outcome = isUntouched ? "Nothing was imported." : "Run the same import again to finish it.";
    throw new CommandError(`${error.message}\n${outcome}`);
  }
}

function importReport({ added, present, leftOut, shared }: Imported, keepAudiences: boolean): string {
  return [
    `Imported ${counted(added, "record")}.`,
    present > 0 && `Already in your memory: ${counted(present, "record")}.`,
    leftOut > 0 &&
      `Left out: ${counted(leftOut, "record")}, as older than what you have, or about something that isn't here, ` +
        "or meant only for others, or too long for a note that you subscribe to.",
    added > 0 &&
      shared > 0 &&
      !keepAudiences &&
      "What the file had as shared is private here. Nothing was published.",
  ]
    .filter(Boolean)
    .join("\n");
}
