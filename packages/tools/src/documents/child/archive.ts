import { createWriteStream } from "node:fs";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import yauzl from "yauzl";
import yazl from "yazl";
import { SOURCE_DESCRIPTOR } from "../job.ts";
import { PROTECTED, Refusal } from "./refusal.ts";
import { sourceBytes } from "./source.ts";

export type Part = () => Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

const MOST_UNPACKED_BYTES = 1024 ** 3;
const MOST_PARTS = 20_000;

/** How both the old Office formats and the encrypted new ones start. */
const COMPOUND_FILE = Buffer.from("d0cf11e0a1b11ae1", "hex");

/** The zip that an Office document is. It unpacks to no more than it declares, and may declare only so much. */
export class Archive {
  readonly #zip: yauzl.ZipFile;
  readonly #entries: ReadonlyMap<string, yauzl.Entry>;

  private constructor(zip: yauzl.ZipFile, entries: ReadonlyMap<string, yauzl.Entry>) {
    this.#zip = zip;
    this.#entries = entries;
  }

  /** Opens the job's file. */
  static async open(): Promise<Archive> {
    refuseCompoundFile();

    const zip = await yauzl.fromFdPromise(SOURCE_DESCRIPTOR, { lazyEntries: true, validateEntrySizes: true });
    if (zip.entryCount > MOST_PARTS) throw new Refusal(`has over ${MOST_PARTS} parts, which is too many`);

    const entries = new Map<string, yauzl.Entry>();
    let bytes = 0;

    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (bytes > MOST_UNPACKED_BYTES) throw new Refusal("unpacks to over 1 GiB, which is too much");
      if (entry.isEncrypted()) throw new Refusal(PROTECTED);

      if (!entry.fileName.endsWith("/")) entries.set(entry.fileName.toLowerCase(), entry);
    }
    return new Archive(zip, entries);
  }

  get names(): string[] {
    return [...this.#entries.values()].map(({ fileName }) => fileName);
  }

  /** Office ignores the case of a part's name. */
  has(name: string): boolean {
    return this.#entries.has(name.toLowerCase());
  }

  /** A part's name as the zip has it. */
  spelling(name: string): string {
    return this.#entries.get(name.toLowerCase())?.fileName ?? name;
  }

  async *read(name: string): AsyncGenerator<Buffer> {
    const entry = this.#entries.get(name.toLowerCase());
    if (!entry) throw new Error(`its part ${name} is missing`);

    let checksum = 0;

    try {
      for await (const piece of await this.#zip.openReadStreamPromise(entry)) {
        checksum = crc32(piece, checksum);
        yield piece;
      }
    } catch (error) {
      if (!String(error).includes("too many bytes")) throw error;
      throw new Refusal("unpacks to more than it declares, so it is damaged or a zip bomb");
    }
    if (checksum !== entry.crc32) throw new Error(`its part ${name} fails its checksum`);
  }

  /** For a library that would unpack the file without limits of its own. */
  async verify(): Promise<void> {
    for (const name of this.names) for await (const _piece of this.read(name));
  }
}

/** Takes one part at a time, as a stream. */
export async function writeArchive(location: string, parts: ReadonlyMap<string, Part>): Promise<void> {
  const zip = new yazl.ZipFile();
  const failure = new Promise<never>((_, reject) => {
    zip.on("error", reject);

    for (const [name, part] of parts) {
      zip.addReadStreamLazy(name, (give) => {
        give(null, Readable.from(part(), { objectMode: false }).on("error", reject));
      });
    }
  });

  zip.end();
  await Promise.race([failure, pipeline(zip.outputStream, createWriteStream(location))]);
}

function refuseCompoundFile(): void {
  if (!sourceBytes(COMPOUND_FILE.length).equals(COMPOUND_FILE)) return;

  if (sourceBytes().includes("EncryptedPackage", 0, "utf16le")) throw new Refusal(PROTECTED);
  throw new Refusal("is an old .xls or .doc under a new name. Ask for it saved in the newer format");
}
