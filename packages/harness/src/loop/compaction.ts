import { type InboxEntry, markRead } from "../session/inbox.ts";
import type { Lease } from "../session/lease.ts";
import type { Obstacle } from "../session/outages.ts";
import { type Caps, capsFor, LEAST_ROOM, leastWindow } from "../window/caps.ts";
import { capacityOf, fixedTokens } from "../window/size.ts";
import { tailOf } from "../window/tail.ts";
import { fail } from "./closing.ts";
import { CARRIED_ON } from "./inputs.prompt.ts";
import type { Role } from "./role.ts";

export interface Rollover {
  /** The tokens to leave free for input that is about to be read. */
  readonly reserve?: number;
  /** The inbox entries that asked for a new window. */
  readonly askedBy?: readonly InboxEntry[];
  readonly ceiling?: number;
}

/** The caps for the next step, or what in the settings makes a step impossible. */
export async function measure(lease: Lease, role: Role): Promise<Caps | Obstacle> {
  if (role.models.length === 0) {
    const message = "No model is chosen yet. Run `retinue setup` or set RETINUE_MODEL, and restart Retinue.";
    return { subject: "no model", cause: "settings", message };
  }

  const { prompt, output } = await capacityOf(role.models);
  const size = Math.min(role.window.tokens, prompt);
  const fixed = fixedTokens(fixedPartOf(role));
  const least = leastWindow(fixed);
  if (size >= least) {
    const ceiling = Math.max(lease.window.opened?.ceiling ?? size, fixed + LEAST_ROOM);
    return capsFor(Math.min(size, ceiling), fixed, output);
  }

  const remedy =
    size < prompt ? `Raise ${role.window.setting}` : "Give the model a larger context, or choose another,";
  const message =
    `A window of ${size} tokens is too small: instructions and tools alone take ${fixed}. ` +
    `${remedy} so that a prompt may take at least ${least}, and restart.`;
  return { subject: role.window.setting, cause: "settings", message };
}

/** Closes the window, if there is one, and opens the next. Only between steps, so no call loses its result. */
export async function openWindow(lease: Lease, role: Role, caps: Caps, rollover: Rollover): Promise<void> {
  const { reserve = 0, askedBy = [], ceiling } = rollover;
  const { entries, turn, opened } = lease.window;

  const tail = tailOf(entries, caps.tail, caps.room - caps.opening - reserve);
  const opening = await role.opening(caps, tail);
  const text = opening.text || (tail.length > 0 ? CARRIED_ON : "");

  await lease.begin(async (writer) => {
    writer.append({ type: "window-opened", ...fixedPartOf(role), ...opening, text, tail, turn, ceiling });
    await markRead(writer.tx, askedBy);
    if (opened && askedBy.length === 0) await role.onFull?.(writer);
  });
}

/** The provider counts more than we did. Each try halves the window, down to the least that can work. */
export async function shrinkWindow(lease: Lease, role: Role, caps: Caps): Promise<void> {
  const { window } = lease;
  if (caps.room <= LEAST_ROOM && !window.hasReplied) {
    await fail(
      lease,
      role,
      "The model refuses even the shortest prompt as too long. Give it a larger context.",
    );
    return;
  }

  const fixed = caps.window - caps.room;
  const halved = Math.floor(Math.min(caps.room, window.tokens - fixed) / 2);
  const ceiling = fixed + Math.max(halved, LEAST_ROOM);
  await openWindow(lease, role, capsFor(ceiling, fixed, caps.output), { ceiling });
}

function fixedPartOf(role: Role): Parameters<typeof fixedTokens>[0] {
  return { system: role.system, tools: role.actions.map((action) => action.spec) };
}
