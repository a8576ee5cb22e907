import type {
  ChatCompletionContentPart,
  ChatCompletionMessageParam,
} from "openai/resources/chat/completions";
import type { LegalCall } from "../history.ts";
import type { Image } from "../model.ts";
import { dataUrl } from "../sight.ts";
import { imagesOfCall, TOOL_IMAGES } from "./images.prompt.ts";

/** A tool message takes only text, so a step's images follow all of its results. Undefined if it has none. */
export function imageMessage(calls: readonly LegalCall[]): ChatCompletionMessageParam | undefined {
  const parts = calls.flatMap(labelledImages);
  if (parts.length === 0) return undefined;

  return { role: "user", content: [{ type: "text", text: TOOL_IMAGES }, ...parts] };
}

function labelledImages({ id, name, result }: LegalCall, index: number): ChatCompletionContentPart[] {
  if (result.images.length === 0) return [];

  return [{ type: "text", text: imagesOfCall(index + 1, name, id) }, ...result.images.map(renderImage)];
}

function renderImage(image: Image): ChatCompletionContentPart {
  return { type: "image_url", image_url: { url: dataUrl(image) } };
}
