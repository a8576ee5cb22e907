import { CHARACTERS_PER_TOKEN, countTokens, type Prompt, searchableText } from "./prompt.ts";
import type { SeenMessage } from "./script.ts";

/** Keeps the newest `tokens` of a prompt. The system prompt is its oldest part; tools stay on offer. */
export function dropOldest(prompt: Prompt, tokens: number): Prompt {
  if (countTokens(prompt.blocks) <= tokens) return prompt;

  const characters = tokens * CHARACTERS_PER_TOKEN;
  const kept: SeenMessage[] = [];
  let room =
    characters - countTokens(prompt.blocks.filter(({ role }) => role === "tools")) * CHARACTERS_PER_TOKEN;

  for (const message of prompt.messages.toReversed()) {
    if (room <= 0) break;

    kept.push({ ...message, text: tail(message.text, room) });
    room -= searchableText(message).length;
  }

  const system = tail(prompt.system, room);
  const messages = kept.reverse();
  const content = [system, ...messages.map(searchableText)].join("\n");

  return { ...prompt, system, messages, blocks: [{ role: "truncated", content, characters }] };
}

function tail(text: string, characters: number): string {
  return characters > 0 ? text.slice(-characters).toWellFormed() : "";
}
