import type { Lease } from "../session/lease.ts";
import { redactLog } from "./logs.ts";

/** Blanks what the open window was shown and may no longer see, as when its person has left a group. */
export async function forgetWhatIsLost(lease: Lease): Promise<void> {
  const { conversation, sessionId, window } = lease;
  const lost = await conversation.memory.lost(window.shown.map(({ id }) => id));
  if (lost.length === 0) return;

  await lease.begin(({ tx, now }) =>
    redactLog(tx, { sessionId, since: new Date(0), now }, { items: new Set(lost), text: (text) => text }),
  );
  await lease.load();
}
