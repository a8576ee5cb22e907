import type { Lease } from "../session/lease.ts";
import { redactLog } from "./logs.ts";

/**
 * Returns the check that comes before each model call. It blanks what the window was shown and may no longer see,
 * as when its person has left a group, or a fact was erased just as it was being shown. It resolves to whether
 * it did. Memory is asked only at a run's start, after new input, and when the window has drawn on more.
 */
export function forgetting(lease: Lease): () => Promise<boolean> {
  const { conversation, sessionId } = lease;
  const forgotten = new Set<string>();
  let checked: string | undefined;

  return async () => {
    const ids = lease.window.shown.map(({ id }) => id);
    if (ids.length === 0 || (lease.window.turn.steps > 0 && ids.join() === checked)) return false;

    checked = ids.join();

    // Each only once, or an item that memory both showed and disowned would open windows without end.
    const items = new Set((await conversation.memory.lost(ids)).filter((id) => !forgotten.has(id)));
    if (items.size === 0) return false;
    for (const id of items) forgotten.add(id);

    await lease.begin(({ tx, now }) =>
      redactLog(tx, { sessionId, since: new Date(0), now }, { items, text: (text) => text }),
    );
    await lease.load();
    return true;
  };
}
