import { HarnessError } from "../errors.ts";
import { newMessageId } from "../ids.ts";
import type { PersonMessage } from "../session/input.ts";
import { maskedWords } from "../session/masking.ts";
import type { Change } from "./change.ts";

export interface NewMessage {
  readonly text: string;
  /** The sender's own id for it. Sending the same id again is harmless. */
  readonly id?: string | undefined;
  /** Paths of files or folders in the person's spaces. Only the paths are passed on, for a worker to open. */
  readonly attachments?: readonly string[] | undefined;
}

export type Said = Pick<PersonMessage, "id" | "text" | "attachments">;

export const MAX_MESSAGE_BYTES: number = 2 * 1024 * 1024;

const MESSAGE_ID = /^[^\p{Cc}\p{Cs}]{1,200}$/u;

/** Throws if it can't be. A secret's value that is pasted is stored as its mark, like one that a tool prints. */
export async function asStored(change: Change, message: NewMessage): Promise<Said> {
  if (change.conversation.isRemoved)
    throw new HarnessError("conflict", "This agent is no longer in service here.");

  const said = checked(message);
  return { ...said, text: await maskedWords(change, said.text) };
}

function checked({ text, id = newMessageId(), attachments = [] }: NewMessage): Said {
  if (text.trim() === "" && attachments.length === 0)
    throw new HarnessError("invalid", "The message is empty.");
  checkId(id);

  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_MESSAGE_BYTES) {
    throw new HarnessError(
      "too-large",
      `The message has ${bytes} bytes, and the limit is ${MAX_MESSAGE_BYTES} (2 MiB). Put the text in a file, ` +
        "and attach that instead.",
    );
  }
  return attachments.length > 0 ? { id, text, attachments } : { id, text };
}

export function checkId(id: string): void {
  if (!MESSAGE_ID.test(id))
    throw new HarnessError("invalid", "An id has 1 to 200 characters, and no control characters.");
}

export function takenId(id: string): HarnessError {
  return new HarnessError("conflict", `The id "${id}" belongs to another message. Give this one a new id.`);
}
