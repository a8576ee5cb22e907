import { ask, type Outcome } from "@retinue/models";
import type { Lease } from "../session/lease.ts";
import { meetObstacle } from "../session/outages.ts";
import type { Caps } from "../window/caps.ts";
import type { Role } from "./role.ts";

/** Sends the open window to the role's models. */
export async function askModel(lease: Lease, role: Role, caps: Caps): Promise<Outcome> {
  const { system, tools, messages } = lease.window;
  const { settings, onError } = lease.conversation.parts;
  let telling: Promise<void> = Promise.resolve();
  let outcome: Outcome | undefined;

  try {
    outcome = await ask(
      role.models,
      { system, tools, messages, maxOutputTokens: caps.output, cacheKey: lease.sessionId },
      {
        signal: lease.signal,
        patienceMs: settings.patienceMs,
        retryDelayMs: settings.retryDelayMs,
        onText: (text) => role.draft?.add(text),
        onRestart: () => role.draft?.discard(),
        onStall: (model) => {
          telling = telling.then(() => tellOfStall(lease, model)).catch(onError);
        },
      },
    );
    return outcome;
  } finally {
    if (outcome?.kind !== "replied") role.draft?.discard();
    await telling;
  }
}

/** The retries that follow a stall take minutes, and the person shouldn't wait that long to hear of it. */
function tellOfStall(lease: Lease, model: string): Promise<void> {
  const message = `${model} has taken a request and is not answering, so it is being asked again.`;
  return lease.write((writer) => meetObstacle(lease, writer, { subject: model, cause: "stalled", message }));
}
