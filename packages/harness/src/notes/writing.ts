import { MemoryError, type Note, type Occasion, viewOfNotes } from "@retinue/memory";
import { estimateTokens } from "@retinue/models";
import { ToolError } from "@retinue/tools/internal";
import { failed } from "../loop/action.ts";
import type { Lease } from "../session/lease.ts";
import type { CallResult } from "../session/log.ts";
import { taskRef } from "../tasks/task.ts";
import { shownIn } from "../window/shown.ts";
import { holdsSecret } from "./notes.prompt.ts";

// What writing a note and writing a runbook have in common.

const MOST_LOOKALIKE_TOKENS = 1000;

/** A worker reads files and strangers' words, so nothing that it writes counts as the person's. */
export function workersOccasion(lease: Lease): Occasion {
  return { isAskedFor: () => false, sourcesIn: taskRef(lease.sessionId), ...turnOf(lease) };
}

/** The log, and not the model, says which versions it has seen. */
export function turnOf({ window }: Lease): Pick<Occasion, "sources" | "seen"> {
  return {
    sources: window.turn.heard.map(({ passage }) => passage),
    seen: window.shown.filter(({ clarity }) => clarity === "full").map(({ id }) => id),
  };
}

/** A mark is refused like a value: written over a person's own text, it would take the value's place. */
export async function checkForSecrets({ conversation }: Lease, text: string): Promise<void> {
  const mark = (await conversation.secrets.mask()).secretIn(text);
  if (mark) throw new ToolError(holdsSecret(mark));
}

/** The result of a write that memory has held back: the refusal, and then the notes that it looks like. */
export function withLookalikes(refusal: string, lookalikes: readonly Note[], budget: number): CallResult {
  const room = Math.min(budget, MOST_LOOKALIKE_TOKENS) - estimateTokens(`${refusal}\n`);
  const view = viewOfNotes(lookalikes, room);
  return { ...failed(`${refusal}\n${view.text}`), shown: shownIn(view) };
}

export function refused(error: unknown): never {
  throw error instanceof MemoryError ? new ToolError(`Not done. ${error.message}`) : error;
}
