import { posix } from "node:path";
import { extensionOf, readerOf } from "../documents/formats.ts";
import { counted } from "../documents/wording.ts";
import { plainFileName } from "../file-name.ts";
import type { ToolContext } from "../tool.ts";
import { type Content, UNKNOWN_TYPE } from "./content.ts";

const FOLDER = "downloads";

/** Workers and other agents follow files of these names, which a stranger's must not pass for. */
const INSTRUCTIONS = /^(agents|claude|skill)\.md$/i;

/** Saves a body in the person's space, whole or not at all, and says how to read it. */
export async function download(
  body: AsyncIterable<Uint8Array>,
  content: Content,
  { files, secrets }: ToolContext,
): Promise<string> {
  const mask = await secrets.mask();
  const name = safeName(await withExtension(mask.text(content.name), content.mediaType));

  let bytes = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const piece of mask.stream(body)) {
      bytes += piece.length;
      yield piece;
    }
  }

  const path = await files.add(`${FOLDER}/${name}`, measured());
  return `Saved as ${path} (${counted(bytes, "byte")}). ${howToRead(path, content)}`;
}

/** The extension decides how a file is read, and a name such as `export.php` says nothing of what was sent. */
async function withExtension(given: string, mediaType: string): Promise<string> {
  const { default: mime } = await import("mime");
  const name = posix.basename(given.replaceAll("\\", "/")) || "download";

  const isVague = mediaType === UNKNOWN_TYPE || (mediaType === "text/plain" && extensionOf(name) !== "");
  const isDocument = readerOf(name) !== undefined && mediaType !== "text/html";
  const extension = mime.getExtension(mediaType);

  const fits = isVague || isDocument || mime.getType(name) === mediaType;
  return fits || !extension ? name : `${name}.${extension}`;
}

/** Neither hidden, nor like an option to a command. */
function safeName(name: string): string {
  const visible = plainFileName(name).replace(/^[.-]+/, "") || "download";

  return INSTRUCTIONS.test(visible) ? `downloaded-${visible}` : visible;
}

function howToRead(path: string, { kind, mediaType, charset = "utf-8" }: Content): string {
  const isText = kind !== "file" || mediaType.startsWith("text/") || readerOf(path) === "csv";
  if (!isText && !readerOf(path)) return "Unless it is text, which read_file reads, work on it in the shell.";

  const encoding = isText && !/^utf-?8$/i.test(charset) ? `, with encoding=${JSON.stringify(charset)}` : "";
  return `Read it with read_file${encoding}.`;
}
