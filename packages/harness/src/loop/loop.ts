import type { Lease, Rest } from "../session/lease.ts";
import { askModel } from "./asking.ts";
import { runCalls } from "./calls.ts";
import { dropReasoning, fail, park, troubleWith } from "./closing.ts";
import { measure, shrinkWindow } from "./compaction.ts";
import { takeInput } from "./intake.ts";
import { recordReply } from "./reply.ts";
import type { Role } from "./role.ts";

/**
 * The one loop. It takes each next move from the log alone, so a run after a crash is like any other.
 * Throws an `Interruption` if the turn is stopped, the lease moves or the process ends.
 */
export async function runTurn(lease: Lease, role: Role): Promise<Rest> {
  for (;;) {
    lease.signal.throwIfAborted();

    const caps = await measure(lease, role);
    if ("subject" in caps) return park(lease, role, caps);

    await runCalls(lease, role, caps);
    await takeInput(lease, role, caps);
    if (!lease.window.turn.owed) return "idle";

    const trouble = troubleWith(lease.window.turn, role);
    if (trouble) return fail(lease, role, trouble);

    const outcome = await askModel(lease, role, caps);
    switch (outcome.kind) {
      case "replied":
        await recordReply(lease, role, outcome.reply, caps);
        break;
      case "overflowed":
        await shrinkWindow(lease, role, caps);
        break;
      case "stale-reasoning":
        await dropReasoning(lease, role);
        break;
      case "unavailable":
        return park(lease, role, { ...outcome, subject: outcome.model });
      case "rejected":
        return fail(lease, role, outcome.message);
    }
  }
}
