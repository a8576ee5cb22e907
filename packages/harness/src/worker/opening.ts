import { estimateTokens, type Message } from "@retinue/models";
import { headWithin } from "@retinue/models/internal";
import type { Files } from "@retinue/tools/internal";
import { modelsOf } from "../calling/choice.ts";
import { consult } from "../calling/consult.ts";
import { excerpt, firstWithin } from "../excerpt.ts";
import { countRead, type InboxEntry, latestRead } from "../session/inbox.ts";
import type { Lease } from "../session/lease.ts";
import type { Injection, Opening } from "../session/log.ts";
import type { Obstacle } from "../session/outages.ts";
import { skillsOpening } from "../skills/opening.ts";
import { taskById } from "../tasks/finding.ts";
import type { Caps } from "../window/caps.ts";
import { bodyOf, ENVELOPE_TOKENS, element, envelope } from "../window/elements.prompt.ts";
import { withoutImages } from "../window/images.ts";
import { shownIn } from "../window/shown.ts";
import { type Entry, withoutReasoning } from "../window/window.ts";
import { mostProgressTokens } from "./progress.ts";
import { surroundings } from "./surroundings.ts";
import { EARLIER_WORK, notesRequest, omittedFollowUps } from "./worker.prompt.ts";

const FOLLOW_UPS = ["follow-up", "message", "groundwork"] as const;
const RECENT_FOLLOW_UPS = 20;
const LEAST_NOTES_TOKENS = 60;
const MOST_NOTES_TOKENS = 3000;
const MOST_MEMORY_TOKENS = 1200;

/** What the elements and the closing notice of an opening take. */
const OPENING_FRAME_TOKENS = 120;

/** A worker's later windows open with its brief, recent follow-ups, notes, surroundings and skills, and memory cued by the brief. */
export async function workerOpening(
  lease: Lease,
  files: Files,
  caps: Caps,
  tail: readonly Entry[],
): Promise<Opening | Obstacle> {
  const { conversation, sessionId } = lease;
  const { db } = conversation.parts.store;
  const [brief] = await latestRead(db, sessionId, ["brief"], 1);
  const around = await whatIsAround(lease, files, caps.opening * (brief ? 0.5 : 1));
  const room = caps.opening - OPENING_FRAME_TOKENS - estimateTokens(around.text);
  const share = (fraction: number): number => Math.floor(room * fraction);
  if (!brief) return standingOrders(lease, around, Math.min(share(0.5), 2 * MOST_MEMORY_TOKENS));

  const isLeftBehind = ({ position }: InboxEntry): boolean =>
    !tail.some((entry) => entry.position === position);
  const restate = ({ input, at }: InboxEntry, tokens: number): string =>
    envelope(input, excerpt(bodyOf(input), tokens - ENVELOPE_TOKENS), at, conversation.person);

  const later = await latestRead(db, sessionId, FOLLOW_UPS, RECENT_FOLLOW_UPS);
  const restated = later.filter(isLeftBehind).map((entry) => restate(entry, share(0.25)));
  const followUps = firstWithin(restated, share(0.3)).reverse();
  const carried = later.length - restated.length;
  const omitted = (await countRead(db, sessionId, FOLLOW_UPS)) - carried - followUps.length;

  // They fit whole, unless the window has been made smaller since they were written.
  const kept = (await taskById(db, sessionId))?.progress ?? "";
  const progress = excerpt(kept, mostProgressTokens(caps));
  const forNotes = Math.max(share(0.25) - estimateTokens(progress), LEAST_NOTES_TOKENS);
  const notes = await handover(lease, caps, Math.min(forNotes, MOST_NOTES_TOKENS));
  if (typeof notes === "object") return notes;

  const view = await conversation.memory.view({
    cue: bodyOf(brief.input),
    budget: Math.min(share(0.15), MOST_MEMORY_TOKENS),
  });

  const parts = [
    view.text && element("memory", view.text),
    around.text,
    isLeftBehind(brief) && restate(brief, share(0.3)),
    omitted > 0 && omittedFollowUps(omitted),
    ...followUps,
    progress && element("notes", progress),
    notes && element("notes", notes),
    EARLIER_WORK,
  ];
  return { text: parts.filter(Boolean).join("\n"), shown: [...shownIn(view), ...around.shown], notes };
}

/** The spaces, their conventions and the skills. What they leave of `tokens` is for the rest of the opening. */
async function whatIsAround(lease: Lease, files: Files, tokens: number): Promise<Injection> {
  const spaces = await surroundings(files, tokens * 0.4, await lease.conversation.secrets.mask());
  const skills = await skillsOpening(lease, tokens * 0.3);

  return { text: [spaces, skills.text].filter(Boolean).join("\n"), shown: skills.shown };
}

/** The first window opens with the rules and the subscribed notes, which leaves the brief's own view to facts. */
async function standingOrders({ conversation }: Lease, around: Injection, budget: number): Promise<Opening> {
  const view = await conversation.memory.view({ shown: [], budget });
  const parts = [view.text && element("memory", view.text), around.text];
  return { text: parts.filter(Boolean).join("\n"), shown: [...shownIn(view), ...around.shown] };
}

/** Asks in the closing window, whose start is cached. An outage is waited out; otherwise the last notes may stand. */
async function handover(lease: Lease, caps: Caps, tokens: number): Promise<string | undefined | Obstacle> {
  const { system, tools, entries, opened, hasReplied, imageBytes, count } = lease.window;
  const { conversation, sessionId, signal } = lease;
  const models = modelsOf(conversation, "worker");
  const earlier = opened?.notes && headWithin(opened.notes, tokens);
  if (!hasReplied) return earlier;

  // What is pending may be the very thing that doesn't fit, and it goes into the new window anyway.
  const answered = entries
    .filter((entry) => !entry.pending)
    .map(imageBytes > 0 ? asText : (entry) => entry.message);
  const messages = [...answered, { role: "user", text: notesRequest(Math.floor(tokens / 2)) } as const];
  const outcome = await consult(conversation, {
    models,
    request: { system, tools, messages, maxOutputTokens: caps.output, cacheKey: sessionId },
    sessionId,
    purpose: "notes",
    trace: lease.turns.trace,
    count,
    signal,
  });
  if (outcome.kind === "blocked") return outcome.obstacle;
  if (outcome.kind !== "replied") return earlier;

  const { reply } = outcome;
  const areNotes = reply.ending !== "refused" && reply.calls.length === 0 && reply.text.trim() !== "";
  return areNotes ? excerpt(reply.text, tokens) : earlier;
}

/** Images may be why the window is closing. Leaving them out edits it, so its signed reasoning has to go too. */
function asText(entry: Entry): Message {
  return withoutImages(withoutReasoning(entry).message);
}
