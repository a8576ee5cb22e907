import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/client";
import { estimateTokens } from "@retinue/models";
import { readDocument } from "../documents/read-document.ts";
import { newOutput, offloaded } from "../output/outputs.ts";
import type { Mask } from "../secrets/mask.ts";
import { type ToolContext, ToolError, type ToolResult } from "../tool.ts";
import * as prompt from "./mcp.prompt.ts";

interface Setting {
  readonly context: ToolContext;
  /** The server's own, and the vault's. */
  readonly masks: readonly [Mask, Mask];
  files: number;
}

const MOST_FILES = 50;
const MOST_IMAGES = 4;
const ERROR_OPENING_TOKENS = estimateTokens(prompt.refusedBy("")) + 10;

/** The kinds that `read_file` knows by their ending. */
const EXTENSIONS = new Map([
  ["image/png", "png"],
  ["image/jpeg", "jpg"],
  ["image/gif", "gif"],
  ["image/webp", "webp"],
  ["application/pdf", "pdf"],
  ["text/plain", "txt"],
  ["text/csv", "csv"],
  ["message/rfc822", "eml"],
  ["application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "xlsx"],
  ["application/vnd.openxmlformats-officedocument.wordprocessingml.document", "docx"],
]);

/** What a worker is shown. It rejects with a `ToolError` if the server says that the call failed. */
export async function resultOf(
  result: CallToolResult,
  mask: Mask,
  context: ToolContext,
): Promise<ToolResult> {
  const vault = await context.secrets.mask();
  const setting: Setting = { context, masks: [mask, vault], files: 0 };

  const parts: ToolResult[] = [];
  for (const block of result.content) parts.push(await partOf(block, setting));

  const texts = [...parts.map((part) => part.text), ...structuredIn(result)];
  const text = vault.text(mask.text(texts.join("\n"))).toWellFormed() || prompt.NOTHING;
  if (!result.isError) return { text, images: parts.flatMap(({ images = [] }) => images) };

  throw new ToolError(
    prompt.refusedBy(await offloaded(text, context.files, context.budget - ERROR_OPENING_TOKENS)),
  );
}

async function partOf(block: ContentBlock, setting: Setting): Promise<ToolResult> {
  if (block.type === "text") return { text: block.text };
  if (block.type === "resource_link") return { text: prompt.link(block) };
  if (block.type !== "resource") return fileOf(block, setting);

  const { resource } = block;
  if ("text" in resource) return { text: prompt.resource(resource.uri, resource.text) };
  return fileOf({ ...resource, data: resource.blob }, setting);
}

async function fileOf(
  { data, mimeType = "", uri = "" }: { data: string; mimeType?: string | undefined; uri?: string },
  setting: Setting,
): Promise<ToolResult> {
  if (++setting.files > MOST_FILES) return { text: prompt.TOO_MANY_FILES };

  const { context, masks } = setting;
  const extension = EXTENSIONS.get(mimeType) ?? /\.([a-z\d]{1,5})$/i.exec(uri)?.[1] ?? "bin";
  const { path, location } = await newOutput(context.files, `${randomBytes(4).toString("hex")}.${extension}`);
  await writeFile(location, masks[1].stream(masks[0].stream(piecesOf(data))));

  const text = prompt.saved(masks[1].text(masks[0].text(mimeType)), path);
  if (!mimeType.startsWith("image/") || !EXTENSIONS.has(mimeType) || setting.files > MOST_IMAGES)
    return { text };

  // Read as any image is, it is decoded in a process of its own, and scaled to what providers accept.
  try {
    return (await context.files.read(path, (file) => readDocument(file, {}, context))) ?? { text };
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { text: `${text} ${error.message}` };
  }
}

async function* piecesOf(base64: string): AsyncGenerator<Uint8Array> {
  yield Buffer.from(base64, "base64");
}

/** Most servers give it as text too, and once is enough. */
function structuredIn({ structuredContent, content }: CallToolResult): string[] {
  if (structuredContent === undefined) return [];

  const values = Object.values(structuredContent ?? {});
  const texts = content.flatMap((block) => (block.type === "text" ? block.text : []));
  const isWrapper =
    values.length === 1 && (texts.includes(values[0]) || isDeepStrictEqual(values[0], content));

  const isRepeated = isWrapper || texts.some((text) => isJsonOf(structuredContent, text));
  return isRepeated ? [] : [JSON.stringify(structuredContent)];
}

function isJsonOf(value: unknown, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}
