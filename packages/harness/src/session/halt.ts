import { eq } from "drizzle-orm";
import type { Change } from "../conversation/change.ts";
import { sessions } from "../schema.ts";
import { haltTopic } from "./heartbeat.ts";
import { deliver, hush } from "./inbox.ts";

/**
 * Stops a session's turn from outside. Only its runner may write its log, so this leaves a mark that the runner
 * sees at its next write or sooner. What is unread is still read, without a reply, and `notice` after it.
 */
export async function halt(change: Change, sessionId: string, notice: string): Promise<void> {
  await change.tx.update(sessions).set({ halted: true, held: false }).where(eq(sessions.id, sessionId));
  await hush(change.tx, sessionId);
  await deliver(change, sessionId, { kind: "notice", text: notice });

  change.afterCommit(() => change.conversation.parts.store.signals.publish(haltTopic(sessionId), ""));
}
