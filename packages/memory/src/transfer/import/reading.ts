import type { z } from "zod";
import { invalid, MemoryError } from "../../memory-error.ts";
import { type Operation, operation } from "../../operations.ts";
import {
  Checksum,
  closing,
  type Entry,
  entry,
  FORMAT,
  type Header,
  header,
  ORDER,
  VERSION,
} from "../format.ts";
import { type ImportFile, importLimits } from "../transfer.ts";
import { faultAt, type Line, objectsIn } from "./lines.ts";

/** A batch is one transaction, and on the embedded store everything else waits for it. */
const BATCH_LINES = 500;
const BATCH_BYTES = 512 * 1024;

/** Each of these takes several statements. */
const SLOW_BATCH_LINES = 25;
const SLOW: readonly unknown[] = ["summary", "note", "subscription"];

/** Undefined for a file of operations, which has none. */
export async function headerOf(file: ImportFile): Promise<Header | undefined> {
  for await (const line of objectsIn(file)) {
    const { op, format, version } = line.value;
    if (op !== undefined) return undefined;

    if (format !== FORMAT) {
      throw faultAt(line.number, 'it is neither the header of an export nor an operation, which has an "op"');
    }
    if (typeof version === "number" && version > VERSION) {
      const cause = `the file has format version ${version}, and this Retinue reads up to ${VERSION}. Update Retinue`;
      throw faultAt(line.number, cause);
    }

    return parsed(header, line).value;
  }

  throw new MemoryError("invalid", "import", "the file is empty");
}

/** An export's entries. It throws after the last of them unless the closing line vouches for them all. */
export async function* entriesIn(file: ImportFile): AsyncGenerator<Line<Entry>> {
  const checksum = new Checksum();
  let [records, rank, lastNumber, isClosed] = [0, 0, 0, false];

  for await (const line of objectsIn(file)) {
    const isHeader = lastNumber === 0;
    lastNumber = line.number;
    if (isHeader) continue;
    if (isClosed) throw faultAt(line.number, "it comes after the closing line. Import one export at a time");

    if (line.value.type === "end") {
      checkWhole(parsed(closing, line), records, checksum);
      isClosed = true;
      continue;
    }

    const read = parsed(entry, line);
    const { type } = read.value;
    if (ORDER.indexOf(type) < rank)
      throw faultAt(line.number, `every ${type} must come before any ${ORDER[rank]}`);

    rank = ORDER.indexOf(type);
    checksum.add(read.value);
    checkCount(++records, line);
    yield read;
  }

  if (!isClosed)
    throw faultAt(lastNumber, "the file ends here with no closing line, so it has been cut short");
}

export async function* operationsIn(file: ImportFile): AsyncGenerator<Line<Operation>> {
  let records = 0;

  for await (const line of objectsIn(file)) {
    const read = parsed(operation, line);
    if (read.value.op === "erase") throw faultAt(line.number, "an import can't erase");

    checkCount(++records, line);
    yield read;
  }
}

/** Runs of lines of one kind, of bounded size. How the file is spaced has no bearing on where they part. */
export async function* batchesOf<Value>(
  lines: AsyncIterable<Line<Value>>,
  kindOf: (value: Value) => unknown,
): AsyncGenerator<Line<Value>[]> {
  let batch: Line<Value>[] = [];
  let size = 0;

  for await (const line of lines) {
    const kind = kindOf(line.value);
    const isFull =
      batch.length >= (SLOW.includes(kind) ? SLOW_BATCH_LINES : BATCH_LINES) || size >= BATCH_BYTES;

    if (batch[0] && (isFull || kindOf(batch[0].value) !== kind)) {
      yield batch;
      [batch, size] = [[], 0];
    }

    batch.push(line);
    size += JSON.stringify(line.value).length;
  }

  if (batch.length > 0) yield batch;
}

function parsed<Value>(schema: z.ZodType<Value>, line: Line<unknown>): Line<Value> {
  const result = schema.safeParse(line.value);
  if (!result.success) throw invalid(`line ${line.number}`, result.error);

  return { ...line, value: result.data };
}

function checkCount(records: number, { number }: Line<unknown>): void {
  if (records > importLimits.records)
    throw faultAt(number, `a file can have at most ${importLimits.records} records`);
}

function checkWhole(
  { number, value }: Line<z.infer<typeof closing>>,
  records: number,
  checksum: Checksum,
): void {
  if (value.records !== records) {
    throw faultAt(number, `the export had ${value.records} records, but this file has ${records}`);
  }
  if (value.sha256 !== undefined && value.sha256 !== checksum.hex) {
    throw faultAt(
      number,
      'the file has changed since it was exported. If you edited it, take "sha256" out of this line',
    );
  }
}
