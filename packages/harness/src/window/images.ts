import type { Image, Message } from "@retinue/models";
import { IMAGE_LEFT_OUT } from "./elements.prompt.ts";

export function imagesIn(message: Message): readonly Image[] {
  return message.role === "user" ? [] : message.calls.flatMap(({ result }) => result.images ?? []);
}

/** A result's text says where its images came from, so it stays as the reference to them. */
export function withoutImages(message: Message): Message {
  if (message.role === "user" || imagesIn(message).length === 0) return message;

  const calls = message.calls.map(({ result: { images, ...result }, ...call }) => ({
    ...call,
    result: images ? { ...result, text: `${result.text}\n${IMAGE_LEFT_OUT}` } : result,
  }));
  return { ...message, calls };
}
