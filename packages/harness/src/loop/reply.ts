import type { Reply } from "@retinue/models";
import { oneLine } from "../excerpt.ts";
import type { Lease } from "../session/lease.ts";
import { passObstacle } from "../session/outages.ts";
import type { Caps } from "../window/caps.ts";
import { failTurn } from "./closing.ts";
import { CORRECTIONS, type Flaw } from "./corrections.prompt.ts";
import type { Role } from "./role.ts";

/** Logs a reply, and with it the intent to make its calls, together with all that follows from it. */
export async function recordReply(lease: Lease, role: Role, reply: Reply, caps: Caps): Promise<undefined> {
  const flaw = flawIn(reply, role);
  const isLast = !flaw && reply.calls.length === 0;
  if (isLast) await role.rest?.();

  // Nothing follows from such a reply until its calls have run, unless the role has a use for every reply.
  const onlyCalls = reply.calls.length > 0 && reply.ending === "complete" && lease.parkedOn === null;
  if (onlyCalls && !role.onReply) return lease.logReply(reply);

  await lease.write(async (writer) => {
    writer.append({ type: "replied", reply });

    if (lease.parkedOn !== null) await role.onResumed?.(writer);
    await passObstacle(lease, writer);

    if (reply.ending === "refused") {
      role.draft?.discard();
      const reason = `${reply.model} declined. ${oneLine(reply.text, 300)}`.trim();
      return failTurn(lease, role, writer, { reason, isRefusal: true });
    }

    await role.onReply?.(writer, reply, caps);
    if (isLast) await role.onLastReply(writer, reply.text.trim());
    if (flaw) writer.append({ type: "corrected", flaw, text: CORRECTIONS[flaw] });
    if (isLast) writer.progressed();
  });
}

function flawIn({ ending, text, calls }: Reply, role: Role): Flaw | undefined {
  if (ending === "truncated") return "a reply that was cut off for its length";
  if (ending === "paused") return "an unfinished reply";
  if (text.trim() === "" && calls.length === 0 && !role.maySayNothing()) return "an empty reply";
  return undefined;
}
