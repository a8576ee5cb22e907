import { imagesAt } from "../images.ts";
import type { SeenImage } from "../script.ts";
import type { ChatMessage } from "./request.ts";

export interface ToolImages {
  readonly byCall: ReadonlyMap<string, readonly SeenImage[]>;
  /** The messages that were sent only to carry them. */
  readonly carriers: ReadonlySet<ChatMessage>;
}

/**
 * Finds the user messages that follow a step's results and quote a call's id ahead of every image.
 * Where turns must alternate, a filler reply stands between the results and such a message.
 */
export function toolImages(messages: readonly ChatMessage[]): ToolImages {
  const byCall = new Map<string, readonly SeenImage[]>();
  const carriers = new Set<ChatMessage>();
  let callIds: string[] = [];
  let fillers: ChatMessage[] = [];

  for (const message of messages) {
    if (message.role === "assistant" && message.tool_calls) {
      callIds = message.tool_calls.map(({ id }) => id);
      fillers = [];
    } else if (message.role === "assistant") fillers.push(message);
    else if (message.role === "user") {
      const carried = fillers.length <= 1 ? carriedBy(message, callIds) : [];
      for (const { callId, image } of carried) byCall.set(callId, [...(byCall.get(callId) ?? []), image]);
      if (carried.length > 0) for (const carrier of [...fillers, message]) carriers.add(carrier);

      callIds = [];
    }
  }

  return { byCall, carriers };
}

/** Empty if any image belongs to no call. */
function carriedBy(
  { content }: ChatMessage,
  callIds: readonly string[],
): { callId: string; image: SeenImage }[] {
  const carried = [];
  let callId: string | undefined;

  for (const part of content ?? []) {
    if (part.type === "text") callId = callIds.find((id) => part.text.includes(`"${id}"`));
    if (part.type !== "image_url") continue;
    if (callId === undefined) return [];

    for (const image of imagesAt(part.image_url.url)) carried.push({ callId, image });
  }

  return carried;
}
