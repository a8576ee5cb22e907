import { customAlphabet } from "nanoid";

/** No vowels, so that no id spells a word, and nothing that looks like something else. */
const random = customAlphabet("23456789bcdfghjkmnpqrstvwxz");

/** Short, because a model has to copy it. The caller draws again if it is taken. */
export function newTaskId(): string {
  return `t${random(6)}`;
}

export function newConversationId(): string {
  return `c${random(9)}`;
}

export function newMessageId(): string {
  return `m${random(16)}`;
}

/** A person types it, to answer an approval. */
export function newCallId(): string {
  return `k${random(11)}`;
}

export function newGrantId(): string {
  return `g${random(9)}`;
}
